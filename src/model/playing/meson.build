playing_sources = files(
  'sdy-coach.c',
  'sdy-game.c',
  'sdy-markings.c',
  'sdy-note.c',
  'sdy-tools.c',
)
