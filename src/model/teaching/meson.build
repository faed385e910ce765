teaching_sources = files(
  'sdy-chip-marks.c',
  'sdy-count-frames.c',
  'sdy-frame.c',
  'sdy-frames.c',
  'sdy-room-frames.c',
  'sdy-shown-step.c',
  'sdy-step-note.c',
  'sdy-story-words.c',
  'sdy-story.c',
  'sdy-tally-frames.c',
  'sdy-unit-frames.c',
)
