logic_sources += files(
  'sdy-area.c',
  'sdy-effort.c',
  'sdy-finish.c',
  'sdy-generator.c',
  'sdy-growth.c',
  'sdy-layout.c',
  'sdy-looks.c',
  'sdy-make-unique.c',
  'sdy-planting.c',
  'sdy-rivals.c',
  'sdy-sharing.c',
  'sdy-tuning.c',
)
