benchmarks += [['logic', 'logic', files('bench-logic.c'), model_dep]]
