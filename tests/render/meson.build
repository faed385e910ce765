unit_tests += [['render', 'render', files('test-render.c'), render_dep]]
