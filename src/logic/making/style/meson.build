logic_sources += files(
  'sdy-mosaic.c',
  'sdy-motif.c',
  'sdy-outline-cost.c',
  'sdy-paint-in-style.c',
  'sdy-spiral.c',
)
