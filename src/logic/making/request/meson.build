logic_sources += files(
  'sdy-make-unique.c',
  'sdy-picture-parts.c',
  'sdy-request-search.c',
  'sdy-request-start.c',
  'sdy-request.c',
  'sdy-shades.c',
  'sdy-symmetric-patches.c',
)
