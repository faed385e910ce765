# The linker sends the window's calls to these functions to stand-ins in the tests.
app_test_dep = declare_dependency(
  link_with: static_library('sdy-app-test', 'sdy-app-test.c', dependencies: [support_dep, app_dep]),
  link_args: ['-Wl,--wrap=sdy_choose_file', '-Wl,--wrap=gtk_accessible_announce'],
  dependencies: app_dep,
)
finger_dep = declare_dependency(link_args: [
  '-Wl,--wrap=gtk_gesture_single_get_current_sequence',
  '-Wl,--wrap=gtk_gesture_drag_get_start_point',
])

unit_tests += [['app', 'step-scene', files('test-step-scene.c'), app_dep]]

foreach name : ['dialogs', 'home', 'keyboard', 'names', 'receive', 'safety', 'share', 'views', 'words']
  display_tests += [['app', name, files('test-@0@.c'.format(name)), app_test_dep]]
endforeach
display_tests += [['app', 'board', files('test-board.c'), [app_test_dep, finger_dep]]]

benchmarks += [['app', 'window', files('bench-window.c'), app_dep]]
