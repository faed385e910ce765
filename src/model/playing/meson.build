playing_sources = files(
  'sdy-band-count.c',
  'sdy-check.c',
  'sdy-game.c',
  'sdy-last-ducks.c',
  'sdy-markings.c',
  'sdy-move-sentences.c',
  'sdy-tools.c',
)
