suites += {'console-battleship': files('play.c')}
