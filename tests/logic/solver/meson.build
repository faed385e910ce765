unit_tests += [['logic', 'solver', files('test-solver.c'), logic_dep]]
