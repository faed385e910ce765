foreach name : ['pond']
  unit_tests += [['rules', name, files('test-@0@.c'.format(name)), rules_dep]]
endforeach
