sentences_sources = files(
  'sdy-numbering.c',
  'sdy-order-sentences.c',
  'sdy-sentences.c',
  'sdy-verdict-sentences.c',
)
