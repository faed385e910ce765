# The headers in this folder are the layer's interface; those in its subfolders are private.
formats_sources = files(
  'json/sdy-json-mend.c',
  'json/sdy-json-text.c',
  'json/sdy-level-entry.c',
  'json/sdy-level-file.c',
  'picture/sdy-picture-reader.c',
  'reading/sdy-collector.c',
  'reading/sdy-decode.c',
  'reading/sdy-file-type.c',
  'reading/sdy-pond-checks.c',
  'sdy-export.c',
  'sdy-file-names.c',
  'sdy-format-error.c',
  'sdy-import-types.c',
  'sdy-import.c',
  'sdy-lesson.c',
  'sdy-load-levels.c',
  'sdy-saved-level.c',
  'text/sdy-cells.c',
  'text/sdy-letter-grid.c',
  'text/sdy-lines.c',
  'text/sdy-puzzlink.c',
  'text/sdy-sbn.c',
  'text/sdy-text-reader.c',
  'text/sdy-title.c',
  'text/sdy-walls.c',
)
formats_includes = include_directories('.', 'json', 'picture', 'reading', 'text')
formats_lib = static_library('sdy-formats', formats_sources,
  include_directories: formats_includes,
  dependencies: [model_dep, vision_dep, json_dep],
)
formats_dep = declare_dependency(link_with: formats_lib, include_directories: '.', dependencies: [model_dep, vision_dep])
