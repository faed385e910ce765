logic_sources += files(
  'sdy-order-search.c',
  'sdy-order-start.c',
  'sdy-order.c',
  'sdy-picture-parts.c',
  'sdy-shades.c',
  'sdy-symmetric-patches.c',
)
