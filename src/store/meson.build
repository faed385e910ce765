store_lib = static_library('sdy-store',
  'sdy-builtin.c',
  'sdy-level-fingerprint.c',
  'sdy-progress.c',
  'sdy-record-store.c',
  'sdy-record.c',
  'sdy-settings.c',
  levels_resources,
  dependencies: formats_dep,
)
store_dep = declare_dependency(link_with: store_lib, include_directories: '.', dependencies: formats_dep)
