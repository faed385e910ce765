unit_tests += [
  ['rules', 'pond', files('test-pond.c'), rules_dep],
  ['rules', 'referee', files('test-referee.c'), model_dep],
]
