logic_sources += files(
  'sdy-backtrack.c',
  'sdy-encoding.c',
  'sdy-field.c',
  'sdy-matching.c',
  'sdy-packing.c',
  'sdy-quest.c',
  'sdy-sat.c',
  'sdy-sat-learn.c',
  'sdy-sat-order.c',
  'sdy-sat-search.c',
  'sdy-solver.c',
  'sdy-sprint.c',
)
