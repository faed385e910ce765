foreach name : ['solver', 'solver-corpora']
  unit_tests += [['logic', name, files('test-@0@.c'.format(name)), logic_dep]]
endforeach

# These reach behind sdy-solver.h, to try each search alone on ponds small enough to check.
solver_private_dep = declare_dependency(
  include_directories: '../../../src/logic/solver',
  dependencies: logic_dep,
)
foreach name : ['solver-properties', 'sat']
  unit_tests += [['logic', name, files('test-@0@.c'.format(name)), solver_private_dep]]
endforeach

benchmarks += [['logic', 'budget', files('bench-budget.c'), [logic_dep, dependency('threads')]]]
if get_option('benchmarks')
  cadical_deps = [cc.find_library('cadical', has_headers: 'ccadical.h'), cc.find_library('stdc++')]
  benchmarks += [['logic', 'solver', files('bench-solver.c', 'sdy-cadical.c'), [logic_dep, cadical_deps]]]
endif
