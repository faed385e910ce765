unit_tests += [['publishing', 'paper', files('test-paper.c'), publishing_dep]]
