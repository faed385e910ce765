subdir('ladder')

logic_sources += files(
  'sdy-deduce.c',
  'sdy-follow-steps.c',
  'sdy-hint.c',
  'sdy-mistakes.c',
  'sdy-next-step.c',
  'sdy-step.c',
  'sdy-technique.c',
  'sdy-why.c',
)
