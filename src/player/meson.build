player_lib = static_library('sdy-player',
  'sdy-attempt.c',
  'sdy-daily.c',
  'sdy-days.c',
  'sdy-player.c',
  'sdy-result.c',
  'sdy-resume.c',
  'sdy-statistics.c',
  'sdy-streak.c',
  'sdy-up-next.c',
  dependencies: store_dep,
)
player_dep = declare_dependency(link_with: player_lib, include_directories: '.', dependencies: store_dep)
