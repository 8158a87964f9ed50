programs += {'games-replay': {'sources': files('main.c')}}
