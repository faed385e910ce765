/* Which variable to decide next. */
#pragma once

#include <glib.h>

/* The variables in a heap, with the one most involved in recent conflicts on top. */
typedef struct {
  guint64 *activity;
  guint64 increment;
  int *heap;
  int *slots; /* where each variable is in the heap, or -1 */
  int length;
  int n_variables;
} SdySatOrder;

void sdy_sat_order_init(SdySatOrder *order, int n_variables);
void sdy_sat_order_clear(SdySatOrder *order);
void sdy_sat_order_insert(SdySatOrder *order, int variable);
/* Removes the most active variable; -1 when there is none. */
int sdy_sat_order_pop(SdySatOrder *order);
void sdy_sat_order_bump(SdySatOrder *order, int variable);
/* Makes all bumps so far count for less than those to come. */
void sdy_sat_order_age(SdySatOrder *order);
