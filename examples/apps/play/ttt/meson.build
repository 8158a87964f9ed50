programs += {'games-ttt': {'sources': files('draw.c', 'grade.c', 'main.c')}}
