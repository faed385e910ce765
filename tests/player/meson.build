foreach name : ['attempt', 'journal', 'learning']
  unit_tests += [['player', name, files('test-@0@.c'.format(name)), [store_test_dep, player_dep]]]
endforeach
