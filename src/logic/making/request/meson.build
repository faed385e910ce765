logic_sources += files(
  'sdy-drawing-parts.c',
  'sdy-make-unique.c',
  'sdy-request-search.c',
  'sdy-request-start.c',
  'sdy-request.c',
  'sdy-symmetric-patches.c',
)
