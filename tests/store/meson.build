store_test_dep = declare_dependency(
  link_with: static_library('sdy-store-test', 'sdy-store-test.c', dependencies: [support_dep, store_dep]),
  dependencies: store_dep,
)

foreach name : [
  'compatibility',
  'kills',
  'library',
  'library-exchange',
  'library-saving',
  'progress',
  'settings',
]
  unit_tests += [['store', name, files('test-@0@.c'.format(name)), store_test_dep]]
endforeach

schema_dir_dep = declare_dependency(
  compile_args: '-DSDY_SCHEMA_DIR="@0@"'.format(test_env['GSETTINGS_SCHEMA_DIR']),
  sources: compiled_schemas,
)
benchmarks += [['store', 'progress', files('bench-progress.c'), [store_dep, schema_dir_dep]]]
