subdir('paper')

render_includes = include_directories('.', 'paper')
render_deps = [rules_dep, pangocairo_dep, math_dep]
render_lib = static_library('sdy-render',
  'sdy-badges.c',
  'sdy-colour-math.c',
  'sdy-colouring.c',
  'sdy-duck.c',
  'sdy-geometry.c',
  'sdy-ground.c',
  'sdy-marks.c',
  'sdy-outlines.c',
  'sdy-painter.c',
  'sdy-palette.c',
  'sdy-pen.c',
  'sdy-position-scene.c',
  'sdy-scene.c',
  'sdy-scenery.c',
  'sdy-trace.c',
  paper_sources,
  include_directories: render_includes,
  dependencies: render_deps,
)
render_dep = declare_dependency(link_with: render_lib, include_directories: render_includes, dependencies: render_deps)
