unit_tests += [['logic', 'released', files('test-released.c', 'sdy-pins.c'), logic_dep]]
