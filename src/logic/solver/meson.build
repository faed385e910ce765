logic_sources += files(
  'sdy-backtrack.c',
  'sdy-branching.c',
  'sdy-conflict.c',
  'sdy-matching.c',
  'sdy-note-limits.c',
  'sdy-packing.c',
  'sdy-search-board.c',
  'sdy-searched.c',
  'sdy-small-search.c',
  'sdy-solve-state.c',
  'sdy-solver.c',
  'sdy-survey.c',
)
