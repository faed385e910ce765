editing_sources = files(
  'sdy-analyzer.c',
  'sdy-design.c',
  'sdy-editor-commands.c',
  'sdy-editor.c',
  'sdy-gallery.c',
  'sdy-hidden-paint.c',
  'sdy-level-slot.c',
  'sdy-mirror.c',
  'sdy-request-work.c',
  'sdy-review.c',
  'sdy-walls.c',
)
