# With all of the library linked, a function of the ladder that lacks PER_WIDTH is a link error.
whole_logic_dep = declare_dependency(link_whole: logic_lib, dependencies: logic_dep)
unit_tests += [['logic', 'released', files('test-released.c', 'sdy-pins.c'), whole_logic_dep]]
