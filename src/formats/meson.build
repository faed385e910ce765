formats_sources = files(
  'sdy-cells.c',
  'sdy-decode.c',
  'sdy-exchange.c',
  'sdy-export.c',
  'sdy-format-error.c',
  'sdy-import.c',
  'sdy-intake.c',
  'sdy-json-mend.c',
  'sdy-json-text.c',
  'sdy-letter-grid.c',
  'sdy-level-entry.c',
  'sdy-level-file.c',
  'sdy-lines.c',
  'sdy-load-levels.c',
  'sdy-puzzlink.c',
  'sdy-rows.c',
  'sdy-sbn.c',
  'sdy-walls.c',
)
formats_includes = include_directories('.')
formats_lib = static_library('sdy-formats', formats_sources, dependencies: [model_dep, json_dep])
formats_dep = declare_dependency(link_with: formats_lib, include_directories: formats_includes, dependencies: model_dep)
