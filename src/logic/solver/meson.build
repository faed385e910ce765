logic_sources += files(
  'sdy-backtrack.c',
  'sdy-clause-search.c',
  'sdy-matching.c',
  'sdy-packing.c',
  'sdy-sat-learn.c',
  'sdy-sat-order.c',
  'sdy-sat-search.c',
  'sdy-sat.c',
  'sdy-search-board.c',
  'sdy-small-search.c',
  'sdy-solve-state.c',
  'sdy-solver.c',
)
