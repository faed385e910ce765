foreach name : ['ladder', 'hints', 'step-sentences', 'lessons']
  sources = files('test-@0@.c'.format(name), 'sdy-test-steps.c')
  unit_tests += [['logic', name, sources, model_dep]]
endforeach

benchmarks += [['logic', 'logic', files('bench-logic.c'), model_dep]]
