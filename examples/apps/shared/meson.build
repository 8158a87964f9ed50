# What all programs share.
shared_needs = [
  cc.find_library('dl', required: false),
  dependency('iconv'),
  dependency('threads'),
  utf8proc,
]
shared_dep = declare_dependency(
  link_with: static_library(
    'shared',
    files(
      'advice/adviser.c',
      'advice/outlook.c',
      'advice/review.c',
      'flags/options.c',
      'inputs/deck.c',
      'inputs/deck_file.c',
      'inputs/dictionary.c',
      'inputs/loaded_games.c',
      'inputs/outside.c',
      'inputs/records.c',
      'inputs/sheet.c',
      'inputs/text_file.c',
      'programs/bot_process.c',
      'programs/child.c',
      'programs/error_log.c',
      'programs/programs.c',
      'system/files.c',
      'system/folders.c',
      'system/seed.c',
      'text/fail.c',
      'text/fold.c',
      'text/language.c',
      'text/output.c',
      'text/phrase.c',
      'text/safe_text.c',
    ),
    c_args: posix_defines,
    include_directories: [public_include, apps_include],
    dependencies: shared_needs,
  ),
  compile_args: posix_defines,
  include_directories: apps_include,
  dependencies: [games_dep, shared_needs],
)

# What a page needs to draw a game. A program that lists these needs jansson.
json_sources = files(
  'json/analysis.c',
  'json/bang_catalog.c',
  'json/fields.c',
  'json/grids.c',
  'json/unplayable.c',
  'json/words.c',
)
