# The phrasebooks are private, so their test compiles them in.
suites += {'words': files('catalog.c', 'errors.c', 'phrasebooks.c', 'voice.c') + words_sources}
