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
  json_sources,
  files(
    'common/addresses.c',
    'routes/api.c',
    'routes/author.c',
    'tables/bots.c',
    'routes/catalog.c',
    'routes/claims.c',
    'routes/create.c',
    'tables/deal.c',
    'routes/draft.c',
    'storage/folder.c',
    'tables/gate.c',
    'routes/guard.c',
    'tables/guests.c',
    'tables/hall.c',
    'tables/hint.c',
    'routes/hints.c',
    'tables/holder.c',
    'routes/hosting.c',
    'routes/invite.c',
    'routes/look.c',
    'common/message.c',
    'seating/notice.c',
    'routes/people.c',
    'routes/play.c',
    'tables/presence.c',
    'routes/recovery.c',
    'common/refusal.c',
    'routes/reseat.c',
    'routes/review.c',
    'review/reviewer.c',
    'seating/seating.c',
    'seating/seating_json.c',
    'seating/secret.c',
    'routes/steps.c',
    'storage/store.c',
    'tables/table.c',
  ),
  custom_target(
    output: 'page_files.c',
    depfile: 'page_files.d',
    command: [find_program('embed.py'), meson.current_source_dir() / 'page', '@OUTPUT@', '@DEPFILE@'],
  ),
]

programs += {
  'games-table': {
    'sources': table_api_sources + files('http/http.c', 'http/listener.c', 'main.c'),
    'dependencies': table_deps,
  },
}
