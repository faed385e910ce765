subdir('sentences')
subdir('editing')

model_includes = include_directories('.', 'editing', 'sentences')
model_lib = static_library('sdy-model',
  'sdy-coach.c',
  'sdy-game.c',
  'sdy-grader.c',
  'sdy-history.c',
  'sdy-level.c',
  'sdy-pack.c',
  editing_sources,
  sentences_sources,
  include_directories: model_includes,
  dependencies: logic_dep,
)
model_dep = declare_dependency(link_with: model_lib, include_directories: model_includes, dependencies: logic_dep)
