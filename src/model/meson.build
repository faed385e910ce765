subdir('sentences')

model_lib = static_library('sdy-model',
  'sdy-level.c',
  'sdy-pack.c',
  sentences_sources,
  include_directories: 'sentences',
  dependencies: logic_dep,
)
model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: ['.', 'sentences'],
  dependencies: logic_dep,
)
