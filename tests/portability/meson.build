# For .ci/checks/portability. Criterion is not needed, as most of those platforms lack it.
foreach name, games : {'static': games_static_dep, 'shared': games_shared_dep}
  executable('transcript-' + name, 'transcript.c', dependencies: games, build_by_default: false)
endforeach
