foreach name : ['load-levels']
  unit_tests += [['formats', name, files('test-@0@.c'.format(name)), formats_dep]]
endforeach
