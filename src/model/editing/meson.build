editing_sources = files(
  'sdy-analyzer.c',
  'sdy-editor-help.c',
  'sdy-editor-level.c',
  'sdy-editor.c',
  'sdy-review.c',
  'sdy-sketch.c',
)
