#include "sdy-sat-order.h"

enum {
  MEMORY_IN_CONFLICTS = 16, /* each conflict counts for this fraction more than the one before */
  FIRST_INCREMENT = 1 << 16,
  MAX_INCREMENT_BITS = 48,
  RESCALE_SHIFT = 32,
};

void
sdy_sat_order_init(SdySatOrder *order, int n_variables)
{
  *order = (SdySatOrder){ .activity = g_new0(guint64, n_variables),
                          .increment = FIRST_INCREMENT,
                          .heap = g_new(int, n_variables),
                          .slots = g_new(int, n_variables),
                          .length = n_variables,
                          .n_variables = n_variables };
  for (int variable = 0; variable < n_variables; variable++)
    order->heap[variable] = order->slots[variable] = variable;
}

void
sdy_sat_order_clear(SdySatOrder *order)
{
  g_free(order->activity);
  g_free(order->heap);
  g_free(order->slots);
}

static inline void
put(SdySatOrder *order, int slot, int variable)
{
  order->heap[slot] = variable;
  order->slots[variable] = slot;
}

static void
rise(SdySatOrder *order, int slot, int variable)
{
  while (slot > 0 && order->activity[order->heap[(slot - 1) / 2]] < order->activity[variable]) {
    put(order, slot, order->heap[(slot - 1) / 2]);
    slot = (slot - 1) / 2;
  }
  put(order, slot, variable);
}

static void
sink(SdySatOrder *order, int slot, int variable)
{
  for (int child; (child = 2 * slot + 1) < order->length; slot = child) {
    child += child + 1 < order->length &&
             order->activity[order->heap[child + 1]] > order->activity[order->heap[child]];
    if (order->activity[order->heap[child]] <= order->activity[variable])
      break;
    put(order, slot, order->heap[child]);
  }
  put(order, slot, variable);
}

void
sdy_sat_order_insert(SdySatOrder *order, int variable)
{
  if (order->slots[variable] < 0)
    rise(order, order->length++, variable);
}

int
sdy_sat_order_pop(SdySatOrder *order)
{
  if (order->length == 0)
    return -1;

  const int top = order->heap[0];

  order->length--;
  sink(order, 0, order->heap[order->length]);
  order->slots[top] = -1;
  return top;
}

void
sdy_sat_order_bump(SdySatOrder *order, int variable)
{
  order->activity[variable] += order->increment;
  if (order->slots[variable] >= 0)
    rise(order, order->slots[variable], variable);
}

void
sdy_sat_order_age(SdySatOrder *order)
{
  order->increment += order->increment / MEMORY_IN_CONFLICTS;
  if (order->increment >> MAX_INCREMENT_BITS == 0)
    return;
  order->increment >>= RESCALE_SHIFT;
  for (int variable = 0; variable < order->n_variables; variable++)
    order->activity[variable] >>= RESCALE_SHIFT;
}
