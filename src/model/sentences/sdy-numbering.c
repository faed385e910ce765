#include "sdy-numbering.h"

#include <glib.h>

static int first_number; /* atomic: sentences are made on any thread */

void
sdy_set_first_line_number(int first)
{
  g_atomic_int_set(&first_number, first);
}

int
sdy_line_number(int index)
{
  return g_atomic_int_get(&first_number) + index;
}
