logic_sources += files(
  'sdy-area.c',
  'sdy-assign-ducks.c',
  'sdy-build-pond.c',
  'sdy-choose-solution.c',
  'sdy-generator.c',
  'sdy-goal.c',
  'sdy-grow-patches.c',
  'sdy-layout.c',
  'sdy-make-deducible.c',
  'sdy-making-context.c',
  'sdy-practice.c',
  'sdy-raise-grade.c',
  'sdy-smoothing.c',
)
subdir('request')
