ladder_sources = files(
  'notes/sdy-facts.c',
  'notes/sdy-leftovers.c',
  'notes/sdy-note-rules.c',
  'notes/sdy-note-search.c',
  'sdy-apply-techniques.c',
  'sdy-argument.c',
  'sdy-cases.c',
  'sdy-expert-moves.c',
  'sdy-finders.c',
  'sdy-fitting.c',
  'sdy-ladder-board.c',
  'sdy-ladder.c',
  'sdy-make-step.c',
  'sdy-plan.c',
  'sdy-pond-masks.c',
  'sdy-proof.c',
  'sdy-score.c',
  'techniques/sdy-bands.c',
  'techniques/sdy-confined.c',
  'techniques/sdy-counting.c',
  'techniques/sdy-crowding.c',
  'techniques/sdy-fit.c',
  'techniques/sdy-overlap.c',
  'techniques/sdy-squeeze.c',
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
