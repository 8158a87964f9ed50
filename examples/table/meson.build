table_deps = [
  dependency('libmicrohttpd', version: '>=0.9.71', required: get_option('table')),
  dependency('jansson', version: '>=2.11', required: get_option('table')),
  dependency('threads'),
]
if not table_deps[0].found() or not table_deps[1].found()
  subdir_done()
endif

# All that answers a request, without the sockets: see api.h.
table_api_sources = [
  files(
    'api.c',
    'bots.c',
    'catalog.c',
    'create.c',
    'folder.c',
    'guard.c',
    'hall.c',
    'look.c',
    'message.c',
    'play.c',
    'refusal.c',
    'seating.c',
    'secret.c',
    'store.c',
    'table.c',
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
