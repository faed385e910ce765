sentences_sources = files(
  'sdy-as-drawn-sentences.c',
  'sdy-lesson-sentences.c',
  'sdy-numbering.c',
  'sdy-order-sentences.c',
  'sdy-sentences.c',
  'sdy-step-sentences.c',
  'sdy-tally-sentences.c',
  'sdy-unit-sentences.c',
  'sdy-verdict-sentences.c',
)
