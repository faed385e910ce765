#include "sdy-place-names.h"

#include "sdy-numbering.h"

#include <glib/gi18n.h>

/* A macro, so that the compiler can still check each format. */
#define BY_KIND(units, row, column, patch)                                                         \
  ((units).kind == SDY_UNIT_ROW ? (row) : (units).kind == SDY_UNIT_COLUMN ? (column) : (patch))

char *
sdy_join_sentences(const char *first, const char *second)
{
  /* Translators: joins two sentences. Leave out the space if your language has none there. */
  return first[0] == '\0' ? g_strdup(second)
                          : g_strdup_printf(C_("sentences", "%s %s"), first, second);
}

char *
sdy_join_list(const GPtrArray *items)
{
  char *list = g_strdup(items->len > 0 ? g_ptr_array_index(items, 0) : "");

  for (guint i = 1; i < items->len; i++) {
    g_autofree char *start = list;
    const char *item = g_ptr_array_index(items, i);

    if (i + 1 < items->len)
      /* Translators: joins the items of a list, but for the last. */
      list = g_strdup_printf(C_("list", "%s, %s"), start, item);
    else
      /* Translators: joins the last item to a list of numbers, letters or squares. */
      list = g_strdup_printf(C_("list", "%s and %s"), start, item);
  }
  return list;
}

char *
sdy_list_squares(const SdySquareSet *set)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

  SDY_FOR_EACH_IN_SET (square, set)
    g_ptr_array_add(names, g_strdup_printf("(%d, %d)", sdy_line_number(square.row),
                                           sdy_line_number(square.col)));
  return sdy_join_list(names);
}

static gboolean
is_single(SdyUnitSet units)
{
  return __builtin_popcount(units.members) == 1;
}

/* The units' numbers or letters. A long run of lines is given by its ends. */
static char *
list_units(const SdyPond *pond, SdyUnitSet units)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  const int first = g_bit_nth_lsf(units.members, -1);
  const int last = g_bit_nth_msf(units.members, -1);
  const int count = __builtin_popcount(units.members);

  if (units.kind != SDY_UNIT_PATCH && count > 3 && count == last - first + 1)
    /* Translators: a run of rows or columns, as in “rows 2 to 6”. */
    return g_strdup_printf(C_("list", "%d to %d"), sdy_line_number(first), sdy_line_number(last));

  for (int index = first; index >= 0; index = g_bit_nth_lsf(units.members, index)) {
    if (units.kind == SDY_UNIT_PATCH)
      g_ptr_array_add(names, g_strdup_printf("%c", sdy_pond_get_patch_symbol(pond, index)));
    else
      g_ptr_array_add(names, g_strdup_printf("%d", sdy_line_number(index)));
  }
  return sdy_join_list(names);
}

char *
sdy_name_units(const SdyPond *pond, SdyUnitSet units)
{
  g_autofree char *list = list_units(pond, units);

  if (is_single(units))
    /* Translators: the name of a place, which stands alone. */
    return g_strdup_printf(
        BY_KIND(units, C_("place", "row %s"), C_("place", "column %s"), C_("place", "patch %s")),
        list);
  /* Translators: the name of a place; %s is a list, such as “1, 2 and 5” or “A and C”. */
  return g_strdup_printf(
      BY_KIND(units, C_("place", "rows %s"), C_("place", "columns %s"), C_("place", "patches %s")),
      list);
}
