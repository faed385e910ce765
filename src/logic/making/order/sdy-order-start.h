/* What every attempt at an order starts from, and the obstacles that show before any search. */
#pragma once

#include "making/sdy-layout.h"
#include "sdy-order.h"

typedef struct {
  SdyLayout layout;
  GArray *parts;     /* SdyPicturePart, for a picture; otherwise NULL */
  gboolean repaints; /* nothing was unpainted, so unlocked squares may change */
  gboolean is_blank;
} SdyOrderStart;

/* The start borrows the order's pond. Clear it whatever the answer. */
SdyObstacle sdy_order_start_init(SdyOrderStart *start, const SdyOrder *order,
                                 SdyMakingContext *context, SdySquareSet *trouble);
void sdy_order_start_clear(SdyOrderStart *start);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SdyOrderStart, sdy_order_start_clear)
