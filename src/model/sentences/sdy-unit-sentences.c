#include "sdy-unit-sentences.h"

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

void
sdy_add_sentence(GString *text, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *sentence = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  g_autofree char *joined = sdy_join_sentences(text->str, sentence);
  g_string_assign(text, joined);
}

char *
sdy_join_list(const GPtrArray *items, gboolean either)
{
  char *list = g_strdup(items->len > 0 ? g_ptr_array_index(items, 0) : "");

  for (guint i = 1; i < items->len; i++) {
    g_autofree char *start = list;
    const char *item = g_ptr_array_index(items, i);

    if (i + 1 < items->len)
      /* Translators: joins the items of a list, but for the last. */
      list = g_strdup_printf(C_("list", "%s, %s"), start, item);
    else if (either)
      /* Translators: joins the last item to a list of squares. */
      list = g_strdup_printf(C_("list", "%s or %s"), start, item);
    else
      /* Translators: joins the last item to a list of numbers, letters or squares. */
      list = g_strdup_printf(C_("list", "%s and %s"), start, item);
  }
  return list;
}

char *
sdy_list_squares(const SdySquareSet *set, gboolean either)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

  SDY_FOR_EACH_IN_SET (square, set)
    g_ptr_array_add(names, g_strdup_printf("(%d, %d)", sdy_line_number(square.row),
                                           sdy_line_number(square.col)));
  return sdy_join_list(names, either);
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
  return sdy_join_list(names, FALSE);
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
        BY_KIND(
            units,
            _("That gives the row all the ducks it needs, so its other squares must stay empty."),
            _("That gives the column all the ducks it needs, so its other squares must stay empty."),
            _("That gives the patch all the ducks it needs, so its other squares must stay empty.")));
  else
    sdy_add_sentence(
        text, "%s",
        BY_KIND(
            units,
            _("That gives those rows all the ducks they need, so their other squares must stay empty."),
            _("That gives those columns all the ducks they need, so their other squares must stay empty."),
            _("That gives those patches all the ducks they need, so their other squares must stay empty.")));
}

void
sdy_add_takes_only(GString *text, SdyUnitSet units, int ducks)
{
  if (is_single(units))
    sdy_add_sentence(text,
                     BY_KIND(units,
                             ngettext("But that row can take only %d duck.",
                                      "But that row can take only %d ducks.", ducks),
                             ngettext("But that column can take only %d duck.",
                                      "But that column can take only %d ducks.", ducks),
                             ngettext("But that patch can take only %d duck.",
                                      "But that patch can take only %d ducks.", ducks)),
                     ducks);
  else
    sdy_add_sentence(text,
                     BY_KIND(units,
                             ngettext("But those rows can take only %d duck.",
                                      "But those rows can take only %d ducks.", ducks),
                             ngettext("But those columns can take only %d duck.",
                                      "But those columns can take only %d ducks.", ducks),
                             ngettext("But those patches can take only %d duck.",
                                      "But those patches can take only %d ducks.", ducks)),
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
sdy_add_wholly_within(GString *text, const SdyPond *pond, SdyUnitSet inner, SdyUnitSet outer)
{
  g_autofree char *inner_list = list_units(pond, inner);
  g_autofree char *outer_list = list_units(pond, outer);
  const gboolean rows = inner.kind == SDY_UNIT_ROW || outer.kind == SDY_UNIT_ROW;

  if (inner.kind == SDY_UNIT_PATCH && is_single(outer))
    sdy_add_sentence(
        text, rows ? _("Patches %s lie within row %s.") : _("Patches %s lie within column %s."),
        inner_list, outer_list);
  else if (inner.kind == SDY_UNIT_PATCH)
    sdy_add_sentence(
        text, rows ? _("Patches %s lie within rows %s.") : _("Patches %s lie within columns %s."),
        inner_list, outer_list);
  else if (outer.kind != SDY_UNIT_PATCH && is_single(outer))
    sdy_add_sentence(text,
                     inner.kind == SDY_UNIT_ROW
                         ? _("The open squares of rows %s lie within column %s.")
                         : _("The open squares of columns %s lie within row %s."),
                     inner_list, outer_list);
  else if (outer.kind != SDY_UNIT_PATCH)
    sdy_add_sentence(text,
                     inner.kind == SDY_UNIT_ROW
                         ? _("The open squares of rows %s lie within columns %s.")
                         : _("The open squares of columns %s lie within rows %s."),
                     inner_list, outer_list);
  else if (is_single(outer))
    sdy_add_sentence(
        text, rows ? _("Rows %s lie within patch %s.") : _("Columns %s lie within patch %s."),
        inner_list, outer_list);
  else
    sdy_add_sentence(
        text, rows ? _("Rows %s lie within patches %s.") : _("Columns %s lie within patches %s."),
        inner_list, outer_list);
}

void
sdy_add_only_square(GString *text, const SdyPond *pond, SdyUnitSet unit, int number,
                    SdySquare square)
{
  g_autofree char *name = list_units(pond, unit);

  sdy_add_sentence(
      text,
      /* Translators: a square’s row and column, then the number drawn on an imagined duck. */
      BY_KIND(unit, _("Row %s has only (%d, %d) left, so duck %d goes there."),
              _("Column %s has only (%d, %d) left, so duck %d goes there."),
              _("Patch %s has only (%d, %d) left, so duck %d goes there.")),
      name, square.row, square.col, number);
}

void
sdy_add_only_fit(GString *text, const SdyPond *pond, SdyUnitSet units, int number, SdySquare square)
{
  g_autofree char *list = list_units(pond, units);

  if (is_single(units))
    sdy_add_sentence(
        text,
        /* Translators: the number drawn on an imagined duck, then its row and column. */
        BY_KIND(units, _("The ducks of row %s fit only if duck %d goes at (%d, %d)."),
                _("The ducks of column %s fit only if duck %d goes at (%d, %d)."),
                _("The ducks of patch %s fit only if duck %d goes at (%d, %d).")),
        list, number, square.row, square.col);
  else
    sdy_add_sentence(text,
                     units.kind == SDY_UNIT_ROW
                         ? _("The ducks of rows %s fit only if duck %d goes at (%d, %d).")
                         : _("The ducks of columns %s fit only if duck %d goes at (%d, %d)."),
                     list, number, square.row, square.col);
}

void
sdy_add_leave_room(GString *text, const SdyPond *pond, SdyUnitSet units, const char *squares)
{
  g_autofree char *list = list_units(pond, units);

  if (is_single(units))
    sdy_add_sentence(
        text,
        /* Translators: the first %s is a square such as “(1, 2)”, or a list of them. */
        BY_KIND(units, _("No duck can go at %s, as it would leave row %s too little room."),
                _("No duck can go at %s, as it would leave column %s too little room."),
                _("No duck can go at %s, as it would leave patch %s too little room.")),
        squares, list);
  else
    sdy_add_sentence(text,
                     units.kind == SDY_UNIT_ROW
                         ? _("No duck can go at %s, as it would leave rows %s too little room.")
                         : _("No duck can go at %s, as it would leave columns %s too little room."),
                     squares, list);
}
