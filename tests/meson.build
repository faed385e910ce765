test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data' / 'settings',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
}

subdir('support')

# Each folder adds [suite, name, sources, dependencies] to one of these lists.
unit_tests = []
benchmarks = []

subdir('rules')
subdir('logic/solver')
subdir('logic/deduction')
subdir('logic/making')
subdir('model')
subdir('model/editing')
subdir('formats')
subdir('store')
subdir('render')
subdir('cli')
subdir('app')

foreach entry : unit_tests
  program = executable('test-' + entry[1], entry[2], dependencies: [support_dep, entry[3]])
  test(entry[1], program, suite: entry[0], env: test_env, protocol: 'tap', timeout: 300)
endforeach

if get_option('benchmarks')
  foreach entry : benchmarks
    executable('bench-' + entry[1], entry[2], dependencies: [support_dep, entry[3]])
  endforeach
endif
