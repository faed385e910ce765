logic_sources += files(
  'sdy-deduce.c',
  'sdy-hint.c',
  'sdy-ladder-large.c',
  'sdy-ladder-medium.c',
  'sdy-ladder-small.c',
  'sdy-mistakes.c',
  'sdy-step.c',
  'sdy-technique.c',
)
