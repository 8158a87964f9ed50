suites += {
  'engine': files('from_json.c', 'golden.c', 'record.c', 'record_players.c', 'record_text.c', 'spec.c', 'stack.c'),
}
subdir('outside')
subdir('conformance')
