logic_sources += files('sdy-solver.c')
