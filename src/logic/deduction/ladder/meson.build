ladder_sources = files(
  'sdy-apply-techniques.c',
  'sdy-blocks.c',
  'sdy-easiest-step.c',
  'sdy-finders.c',
  'sdy-inferences.c',
  'sdy-ladder-board.c',
  'sdy-ladder.c',
  'sdy-make-step.c',
  'sdy-pond-masks.c',
  'sdy-proof.c',
  'sdy-room.c',
  'techniques/sdy-confined.c',
  'techniques/sdy-counting.c',
  'techniques/sdy-crowding.c',
  'techniques/sdy-fit.c',
  'techniques/sdy-overlap.c',
  'techniques/sdy-squeeze.c',
  'techniques/sdy-tally-count.c',
  'techniques/sdy-tally-search.c',
  'techniques/sdy-what-if.c',
)

# Once for each width of bitboard that sdy-ladder.h names.
ladder_libs = []
foreach words : ['2', '4', '11']
  ladder_libs += static_library('sdy-ladder-' + words, ladder_sources,
    c_args: '-DSDY_WORDS=' + words,
    include_directories: '../..',
    c_pch: gio_pch,
    dependencies: logic_deps,
  )
endforeach
