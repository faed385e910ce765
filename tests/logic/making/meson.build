benchmarks += [
  ['logic', 'generator', files('bench-generator.c'), logic_dep],
  ['logic', 'repair', files('bench-repair.c'), logic_dep],
]
