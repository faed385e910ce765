playing_sources = files(
  'sdy-check.c',
  'sdy-game.c',
  'sdy-markings.c',
  'sdy-move-sentences.c',
  'sdy-tools.c',
)
