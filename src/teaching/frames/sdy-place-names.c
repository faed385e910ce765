#include "sdy-place-names.h"

#include "sdy-numbering.h"

#include <glib/gi18n.h>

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

/* The units' numbers or letters. A long run of lines is given by its ends. */
static char *
list_units(const SdyPond *pond, SdyUnitKind kind, guint64 members)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  const int first = __builtin_ctzll(members);
  const int count = __builtin_popcountll(members);

  if (kind != SDY_UNIT_PATCH && count > 3 && members >> first >> count == 0)
    /* Translators: a run of rows or columns, as in “rows 2 to 6”. */
    return g_strdup_printf(C_("list", "%d to %d"), sdy_line_number(first),
                           sdy_line_number(first + count - 1));

  for (; members != 0; members &= members - 1) {
    if (kind == SDY_UNIT_PATCH)
      g_ptr_array_add(
          names, g_strdup_printf("%c", sdy_pond_get_patch_symbol(pond, __builtin_ctzll(members))));
    else
      g_ptr_array_add(names, g_strdup_printf("%d", sdy_line_number(__builtin_ctzll(members))));
  }
  return sdy_join_list(names);
}

static char *
name_kind(const SdyPond *pond, SdyUnitKind kind, guint64 members)
{
  g_autofree char *list = list_units(pond, kind, members);

  if (__builtin_popcountll(members) == 1)
    /* Translators: the name of a place, which stands alone. */
    return g_strdup_printf(kind == SDY_UNIT_ROW      ? C_("place", "row %s")
                           : kind == SDY_UNIT_COLUMN ? C_("place", "column %s")
                                                     : C_("place", "patch %s"),
                           list);
  /* Translators: the name of a place; %s is a list, such as “1, 2 and 5” or “A and C”. */
  return g_strdup_printf(kind == SDY_UNIT_ROW      ? C_("place", "rows %s")
                         : kind == SDY_UNIT_COLUMN ? C_("place", "columns %s")
                                                   : C_("place", "patches %s"),
                         list);
}

char *
sdy_name_units(const SdyPond *pond, SdyUnits units)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    if (units.of_kind[kind] != 0)
      g_ptr_array_add(names, name_kind(pond, kind, units.of_kind[kind]));
  }
  return sdy_join_list(names);
}
