sentences_sources = files(
  'sdy-sentences.c',
)
