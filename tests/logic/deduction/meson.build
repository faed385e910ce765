test_steps_dep = declare_dependency(sources: files('sdy-test-steps.c'), include_directories: '.')
foreach name : ['ladder', 'as-drawn', 'hints']
  unit_tests += [['logic', name, files('test-@0@.c'.format(name)), [teaching_dep, test_steps_dep]]]
endforeach

benchmarks += [['logic', 'logic', files('bench-logic.c'), teaching_dep]]
