paper_sources = files(
  'sdy-cover.c',
  'sdy-figure.c',
  'sdy-page.c',
  'sdy-picture.c',
  'sdy-puzzle.c',
  'sdy-sheet.c',
)
