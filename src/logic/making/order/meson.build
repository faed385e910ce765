logic_sources += files(
  'sdy-fill-order.c',
  'sdy-order-search.c',
  'sdy-order-start.c',
  'sdy-picture-parts.c',
  'sdy-shades.c',
  'sdy-symmetric-patches.c',
)
