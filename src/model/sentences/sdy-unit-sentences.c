#include "sdy-unit-sentences.h"

#include <glib/gi18n.h>

/* A macro, so that the compiler can still check each format. */
#define BY_KIND(units, row, column, patch)                                                         \
  ((units).kind == SDY_UNIT_ROW ? (row) : (units).kind == SDY_UNIT_COLUMN ? (column) : (patch))

void
sdy_add_sentence(GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c(text, ' ');
  va_start(arguments, format);
  g_string_append_vprintf(text, format, arguments);
  va_end(arguments);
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
    return g_strdup_printf(C_("list", "%d to %d"), first, last);

  for (int index = first; index >= 0; index = g_bit_nth_lsf(units.members, index)) {
    if (units.kind == SDY_UNIT_PATCH)
      g_ptr_array_add(names, g_strdup_printf("%c", sdy_pond_get_patch_symbol(pond, index)));
    else
      g_ptr_array_add(names, g_strdup_printf("%d", index));
  }
  return sdy_join_list(names);
}

void
sdy_add_look_at(GString *text, const SdyPond *pond, SdyUnitSet units)
{
  g_autofree char *list = list_units(pond, units);

  if (is_single(units))
    sdy_add_sentence(
        text, BY_KIND(units, _("Look at row %s."), _("Look at column %s."), _("Look at patch %s.")),
        list);
  else
    sdy_add_sentence(text,
                     /* Translators: %s is a list, such as “1, 2 and 5” or “A and C”. */
                     BY_KIND(units, _("Look at rows %s together."),
                             _("Look at columns %s together."), _("Look at patches %s together.")),
                     list);
}

void
sdy_add_needs(GString *text, const SdyPond *pond, SdyUnitSet units, int ducks)
{
  g_autofree char *list = list_units(pond, units);

  if (is_single(units))
    sdy_add_sentence(
        text,
        BY_KIND(
            units, ngettext("Row %s still needs %d duck.", "Row %s still needs %d ducks.", ducks),
            ngettext("Column %s still needs %d duck.", "Column %s still needs %d ducks.", ducks),
            ngettext("Patch %s still needs %d duck.", "Patch %s still needs %d ducks.", ducks)),
        list, ducks);
  else
    sdy_add_sentence(text,
                     BY_KIND(units,
                             ngettext("Rows %s still need %d duck between them.",
                                      "Rows %s still need %d ducks between them.", ducks),
                             ngettext("Columns %s still need %d duck between them.",
                                      "Columns %s still need %d ducks between them.", ducks),
                             ngettext("Patches %s still need %d duck between them.",
                                      "Patches %s still need %d ducks between them.", ducks)),
                     list, ducks);
}

void
sdy_add_lie_within(GString *text, const SdyPond *pond, SdyUnitSet units, int ducks)
{
  g_autofree char *list = list_units(pond, units);

  if (is_single(units))
    sdy_add_sentence(
        text,
        BY_KIND(units,
                ngettext("All the squares left for that duck lie within row %s.",
                         "All the squares left for those ducks lie within row %s.", ducks),
                ngettext("All the squares left for that duck lie within column %s.",
                         "All the squares left for those ducks lie within column %s.", ducks),
                ngettext("All the squares left for that duck lie within patch %s.",
                         "All the squares left for those ducks lie within patch %s.", ducks)),
        list);
  else
    sdy_add_sentence(text,
                     BY_KIND(units, _("All the squares left for those ducks lie within rows %s."),
                             _("All the squares left for those ducks lie within columns %s."),
                             _("All the squares left for those ducks lie within patches %s.")),
                     list);
}

void
sdy_add_fills(GString *text, SdyUnitSet units)
{
  if (is_single(units))
    sdy_add_sentence(
        text, "%s",
        BY_KIND(units, _("That row can take no more, so its other squares must stay empty."),
                _("That column can take no more, so its other squares must stay empty."),
                _("That patch can take no more, so its other squares must stay empty.")));
  else
    sdy_add_sentence(
        text, "%s",
        BY_KIND(units, _("Those rows can take no more, so their other squares must stay empty."),
                _("Those columns can take no more, so their other squares must stay empty."),
                _("Those patches can take no more, so their other squares must stay empty.")));
}

void
sdy_add_takes_only(GString *text, SdyUnitSet units, int ducks)
{
  if (is_single(units))
    sdy_add_sentence(text,
                     /* Translators: %d is a number of ducks. */
                     BY_KIND(units, _("But that row can take only %d."),
                             _("But that column can take only %d."),
                             _("But that patch can take only %d.")),
                     ducks);
  else
    sdy_add_sentence(text,
                     /* Translators: %d is a number of ducks. */
                     BY_KIND(units, _("But those rows can take only %d."),
                             _("But those columns can take only %d."),
                             _("But those patches can take only %d.")),
                     ducks);
}

void
sdy_add_is_full(GString *text, const SdyPond *pond, SdyUnitSet unit)
{
  g_autofree char *name = list_units(pond, unit);

  sdy_add_sentence(text,
                   BY_KIND(unit,
                           _("Row %s has all its ducks, so its other squares must stay empty."),
                           _("Column %s has all its ducks, so its other squares must stay empty."),
                           _("Patch %s has all its ducks, so its other squares must stay empty.")),
                   name);
}

void
sdy_add_forced_duck(GString *text, const SdyPond *pond, SdyUnitSet unit, int number,
                    SdySquare square)
{
  g_autofree char *name = list_units(pond, unit);

  sdy_add_sentence(text,
                   /* Translators: the imagined ducks are numbered; then come a row and a column. */
                   BY_KIND(unit, _("Then row %s has no choice but to put duck %d at (%d, %d)."),
                           _("Then column %s has no choice but to put duck %d at (%d, %d)."),
                           _("Then patch %s has no choice but to put duck %d at (%d, %d).")),
                   name, number, square.row, square.col);
}
