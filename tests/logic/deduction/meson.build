foreach name : ['ladder', 'as-drawn', 'hints', 'step-sentences', 'lessons']
  sources = files('test-@0@.c'.format(name), 'sdy-test-steps.c')
  unit_tests += [['logic', name, sources, model_dep]]
endforeach
unit_tests += [['logic', 'teaching', files(
  'sdy-test-steps.c', 'test-drills.c', 'test-frames.c', 'test-tally.c', 'test-teaching.c'), model_dep]]

benchmarks += [['logic', 'logic', files('bench-logic.c'), model_dep]]
