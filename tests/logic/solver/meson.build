foreach name : ['solver', 'solver-corpora']
  unit_tests += [['logic', name, files('test-@0@.c'.format(name)), logic_dep]]
endforeach

# This reaches behind sdy-solver.h, to make the search start again after every few steps.
solver_private_dep = declare_dependency(
  include_directories: '../../../src/logic/solver',
  dependencies: logic_dep,
)
unit_tests += [['logic', 'solver-properties', files('test-solver-properties.c'), solver_private_dep]]

benchmarks += [['logic', 'budget', files('bench-budget.c'), [logic_dep, dependency('threads')]]]
if get_option('benchmarks')
  cadical_deps = [cc.find_library('cadical', has_headers: 'ccadical.h'), cc.find_library('stdc++')]
  benchmarks += [['logic', 'solver', files('bench-solver.c', 'sdy-cadical.c', 'sdy-pond-groups.c'), [logic_dep, cadical_deps]]]
endif
