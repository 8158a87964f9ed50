table_deps = [
  dependency('libmicrohttpd', version: '>=0.9.71', required: get_option('table')),
  dependency('jansson', version: '>=2.11', required: get_option('table')),
  dependency('threads'),
]
if not table_deps[0].found() or not table_deps[1].found()
  subdir_done()
endif

subdir('page')

# All that answers a request, without the sockets: see api.h.
table_api_sources = [
  files(
    'api.c',
    'bots.c',
    'catalog.c',
    'create.c',
    'deal.c',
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
  ),
  custom_target(
    input: page_files,
    output: 'page_files.c',
    command: [find_program('embed.py'), '@OUTPUT@', '@INPUT@'],
  ),
]

programs += {
  'games-table': {
    'sources': table_api_sources + files('http.c', 'listener.c', 'main.c'),
    'dependencies': table_deps,
  },
}
