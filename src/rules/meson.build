rules_lib = static_library('sdy-rules',
  'sdy-colours.c',
  'sdy-givens.c',
  'sdy-note.c',
  'sdy-pond.c',
  'sdy-position.c',
  'sdy-referee.c',
  'sdy-room.c',
  'sdy-shape.c',
  dependencies: glib_dep,
)
rules_dep = declare_dependency(link_with: rules_lib, include_directories: '.', dependencies: glib_dep)
