programs += {'games-check': {'sources': files('main.c', 'traced.c')}}
