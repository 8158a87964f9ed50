programs += {'games-battleship': {'sources': files('main.c', 'play.c', 'show.c')}}
