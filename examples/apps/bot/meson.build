programs += {'games-bot': {'sources': files('main.c')}}
