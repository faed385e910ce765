#include "sdy-sentences.h"

#include "sdy-givens.h"
#include "sdy-numbering.h"

#include <glib/gi18n.h>

static void
clear_remark(gpointer data)
{
  g_free(((SdyRemark *) data)->text);
}

GArray *
sdy_remarks_new(void)
{
  GArray *remarks = g_array_new(FALSE, FALSE, sizeof(SdyRemark));

  g_array_set_clear_func(remarks, clear_remark);
  return remarks;
}

void
sdy_remarks_add(GArray *remarks, char *text, const SdySquareSet *place, gboolean urgent)
{
  SdyRemark remark = { .urgent = urgent };

  remark.text = text;
  if (place != NULL)
    remark.place = *place;
  g_array_append_val(remarks, remark);
}

char *
sdy_say_unit_count(const SdyPond *pond, SdyUnit unit, int ducks)
{
  if (unit.kind == SDY_UNIT_ROW)
    return g_strdup_printf(ngettext("Row %d has %d duck", "Row %d has %d ducks", ducks),
                           sdy_line_number(unit.index), ducks);
  if (unit.kind == SDY_UNIT_COLUMN)
    return g_strdup_printf(ngettext("Column %d has %d duck", "Column %d has %d ducks", ducks),
                           sdy_line_number(unit.index), ducks);
  /* Translators: a patch is a coloured area of the pond, and %c is its letter. */
  return g_strdup_printf(ngettext("Patch %c has %d duck", "Patch %c has %d ducks", ducks),
                         sdy_pond_get_patch_symbol(pond, unit.index), ducks);
}

char *
sdy_say_rule_break(const SdyPond *pond, const SdyRuleBreak *entry)
{
  return sdy_say_unit_count(pond, entry->unit, entry->ducks);
}

static void
add_touch(GArray *remarks, const SdyTouch *pair)
{
  SdySquareSet place = { 0 };

  sdy_set_add(&place, pair->first);
  sdy_set_add(&place, pair->second);
  /* Translators: each pair of numbers is a row and a column. */
  char *text =
      g_strdup_printf(_("Ducks at (%d, %d) and (%d, %d) are touching"),
                      sdy_line_number(pair->first.row), sdy_line_number(pair->first.col),
                      sdy_line_number(pair->second.row), sdy_line_number(pair->second.col));
  sdy_remarks_add(remarks, text, &place, TRUE);
}

static int
compare_overfull_first(gconstpointer a, gconstpointer b)
{
  return ((const SdyRuleBreak *) b)->too_many - ((const SdyRuleBreak *) a)->too_many;
}

GArray *
sdy_say_report(const SdyPond *pond, const SdyPosition *position, gboolean overfull_first)
{
  g_autoptr(SdyPosition) whole = sdy_position_with_givens(position, pond);
  g_autoptr(GArray) pairs = sdy_touching(whole);
  g_autoptr(GArray) breaks = sdy_rule_breaks(pond, position);
  GArray *remarks = sdy_remarks_new();

  for (guint i = 0; i < pairs->len; i++)
    add_touch(remarks, &g_array_index(pairs, SdyTouch, i));

  if (overfull_first)
    g_array_sort(breaks, compare_overfull_first); /* a stable sort */
  for (guint i = 0; i < breaks->len; i++) {
    const SdyRuleBreak *entry = &g_array_index(breaks, SdyRuleBreak, i);
    const SdySquareSet place = sdy_pond_get_unit_squares(pond, entry->unit);

    sdy_remarks_add(remarks, sdy_say_rule_break(pond, entry), &place, entry->too_many);
  }
  return remarks;
}

char *
sdy_say_more(guint count)
{
  /* Translators: ends a list that was cut short. */
  return g_strdup_printf(ngettext("and %u more", "and %u more", count), count);
}

const char *
sdy_say_solved(void)
{
  return _("You solved it! Every duck has its own space.");
}

const char *
sdy_say_difficulty(SdyDifficulty difficulty)
{
  switch (difficulty) {
  case SDY_DIFFICULTY_EASY:
    return _("Easy");
  case SDY_DIFFICULTY_MEDIUM:
    return _("Medium");
  case SDY_DIFFICULTY_HARD:
    return _("Hard");
  case SDY_DIFFICULTY_EXPERT:
    return _("Expert");
  case SDY_DIFFICULTY_BEYOND:
    /* Translators: the grade of a level that the game's techniques cannot finish. */
    return _("Beyond Expert");
  default:
    return NULL;
  }
}

char *
sdy_say_dimensions(int size)
{
  return g_strdup_printf("%d × %d", size, size);
}

char *
sdy_say_size(const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);
  const int ducks = sdy_pond_get_ducks(pond);

  if (ducks == 1)
    return sdy_say_dimensions(size);
  /* Translators: a pond's size, and how many ducks go in each row, column and patch. */
  return g_strdup_printf(ngettext("%d × %d · %d duck", "%d × %d · %d ducks", ducks), size, size,
                         ducks);
}

char *
sdy_say_size_in_full(const SdyPond *pond)
{
  g_autofree char *size = sdy_say_size(pond);

  if (!sdy_pond_has_small_patches(pond))
    return g_steal_pointer(&size);
  /* Translators: %s is such as "10 × 10 · 2 ducks", and %d is the ducks in each patch. */
  return g_strdup_printf(_("%s, %d per patch"), size, sdy_pond_get_patch_ducks(pond));
}

char *
sdy_say_duck_count(const SdyPond *pond, const SdyPosition *position)
{
  const int needed = sdy_pond_get_size(pond) * sdy_pond_get_ducks(pond);

  return g_strdup_printf(ngettext("%d of %d duck", "%d of %d ducks", needed),
                         sdy_position_get_n_ducks(position), needed);
}

char *
sdy_say_time(gint64 milliseconds)
{
  const int seconds = (int) MIN(milliseconds / 1000, G_MAXINT);

  if (seconds >= 3600)
    return g_strdup_printf("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
}

char *
sdy_say_list(const GPtrArray *sentences, guint most, const char *separator)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < MIN(sentences->len, most); i++)
    g_string_append_printf(text, "%s%s", i > 0 ? separator : "",
                           (const char *) sentences->pdata[i]);
  if (sentences->len > most) {
    g_autofree char *more = sdy_say_more(sentences->len - most);

    g_string_append_printf(text, "%s%s", separator, more);
  }
  return g_string_free(text, sentences->len == 0);
}
