unit_tests += [
  ['rules', 'kinds', files('test-kinds.c'), rules_dep],
  ['rules', 'pond', files('test-pond.c'), rules_dep],
  ['rules', 'referee', files('test-referee.c'), model_dep],
]
