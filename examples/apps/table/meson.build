table_deps = [
  dependency('libmicrohttpd', version: '>=0.9.71', required: get_option('table')),
  dependency('jansson', version: '>=2.11', required: get_option('table')),
  dependency('libqrencode', required: get_option('table')),
  dependency('threads'),
]
foreach needed : table_deps
  if not needed.found()
    subdir_done()
  endif
endforeach

# All that answers a request, without the sockets: see api.h.
table_api_sources = [
  files(
    'addresses.c',
    'api.c',
    'author.c',
    'bots.c',
    'catalog.c',
    'claims.c',
    'create.c',
    'deal.c',
    'draft.c',
    'fields.c',
    'folder.c',
    'gate.c',
    'guard.c',
    'guests.c',
    'hall.c',
    'holder.c',
    'hosting.c',
    'invite.c',
    'look.c',
    'message.c',
    'notice.c',
    'people.c',
    'play.c',
    'presence.c',
    'recovery.c',
    'refusal.c',
    'reseat.c',
    'seating.c',
    'seating_json.c',
    'secret.c',
    'steps.c',
    'store.c',
    'table.c',
    'unplayable.c',
    'words.c',
  ),
  custom_target(
    output: 'page_files.c',
    depfile: 'page_files.d',
    command: [find_program('embed.py'), meson.current_source_dir() / 'page', '@OUTPUT@', '@DEPFILE@'],
  ),
]

programs += {
  'games-table': {
    'sources': table_api_sources + files('http.c', 'listener.c', 'main.c'),
    'dependencies': table_deps,
  },
}
