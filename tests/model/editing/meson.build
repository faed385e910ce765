editor_test_dep = declare_dependency(
  link_with: static_library('sdy-editor-test', 'sdy-editor-test.c', dependencies: [support_dep, model_dep]),
  dependencies: model_dep,
)

foreach name : ['analyzer', 'drawing', 'editor', 'editor-kinds', 'editor-level', 'review']
  unit_tests += [['editing', name, files('test-@0@.c'.format(name)), editor_test_dep]]
endforeach

benchmarks += [['editing', 'verdict', files('bench-verdict.c'), model_dep]]
