# These drive the real program with the real pointer and keyboard, and read it as a screen reader
# does. See harness/sdy-user.h.
atspi_dep = dependency('atspi-2', required: false, include_type: 'system')
if not (has_display and atspi_dep.found() and find_program('xdotool', required: false).found())
  subdir_done()
endif

# Under the sanitizers, the same objects are linked with what excuses GLib's one deliberate leak.
tested_program = app_program
if get_option('b_sanitize') != 'none'
  tested_program = executable('soduckyou', quark_table,
    objects: app_program.extract_all_objects(recursive: false),
    dependencies: app_dep,
  )
endif

harness_deps = [atspi_dep.partial_dependency(compile_args: true), gio_dep]
harness_lib = static_library('sdy-harness',
  'harness/sdy-app.c',
  'harness/sdy-moves.c',
  'harness/sdy-orca.c',
  'harness/sdy-tree.c',
  'harness/sdy-user.c',
  c_args: '-DSDY_PROGRAM="@0@"'.format(tested_program.full_path()),
  dependencies: harness_deps,
)

drag_source = executable('drag-source', 'drag-source.c', dependencies: dependency('gtk4', include_type: 'system'))

names = ['play', 'files', 'access', 'design', 'mishaps', 'monkey', 'desktops', 'installed']
# Orca runs only once for each user, so one suite has it. Debian 12's cannot hear the announcements
# of GTK 4.14, which test-access listens for itself.
if get_option('b_sanitize') == 'none' and dependency('gtk4').version().version_compare('< 4.14')
  names += 'orca'
endif

foreach name : names
  program = executable('test-' + name, 'test-@0@.c'.format(name),
    include_directories: 'harness',
    link_with: harness_lib,
    dependencies: harness_deps,
  )
  test('e2e-' + name, with_display, args: program, suite: 'e2e',
    depends: [tested_program, compiled_schemas, drag_source],
    env: test_env, protocol: 'tap', timeout: 900, priority: 2,
  )
endforeach
