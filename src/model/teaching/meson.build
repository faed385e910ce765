teaching_sources = files(
  'sdy-frame.c',
  'sdy-frames.c',
)
