programs += {'games-ttt': {'sources': files('grade.c', 'main.c')}}
