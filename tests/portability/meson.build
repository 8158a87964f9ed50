# For .ci/checks/portability. Criterion is not needed, as most of those platforms lack it.
foreach linkage, games : {'static': games_static_dep, 'shared': games_dep}
  executable('transcript-' + linkage, 'transcript.c', dependencies: games, build_by_default: false)
endforeach
