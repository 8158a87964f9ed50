suites += {'words': files('catalog.c', 'errors.c', 'phrasebooks.c', 'voice.c')}
inside_suites += 'words'
