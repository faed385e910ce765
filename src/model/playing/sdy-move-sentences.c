#include "sdy-move-sentences.h"

#include "sdy-numbering.h"
#include "sdy-room.h"
#include "sdy-sentences.h"

#include <glib/gi18n.h>

enum {
  MOST_SQUARES_LISTED = 12
};

static char *
join_sentences(GPtrArray *sentences)
{
  return sentences->len > 0 ? g_strjoinv(" ", (char **) sentences->pdata) : NULL;
}

static void
add_ducks(GPtrArray *sentences, const SdyPosition *before, const SdyPosition *after)
{
  const SdySquareSet placed =
      sdy_set_without(sdy_position_get_duck_set(after), sdy_position_get_duck_set(before));
  const SdySquareSet taken =
      sdy_set_without(sdy_position_get_duck_set(before), sdy_position_get_duck_set(after));
  const int n_taken = sdy_set_count(&taken);

  SDY_FOR_EACH_IN_SET (duck, &placed) {
    if (sentences->len < MOST_SQUARES_LISTED)
      g_ptr_array_add(sentences,
                      g_strdup_printf(_("Duck at row %d, column %d."), sdy_line_number(duck.row),
                                      sdy_line_number(duck.col)));
  }
  if (n_taken == 1) {
    const SdySquare duck = sdy_set_first_from(&taken, 0, 0);

    g_ptr_array_add(sentences,
                    g_strdup_printf(_("Duck taken off row %d, column %d."),
                                    sdy_line_number(duck.row), sdy_line_number(duck.col)));
  } else if (n_taken > 1) {
    g_ptr_array_add(
        sentences,
        g_strdup_printf(ngettext("%d duck taken off.", "%d ducks taken off.", n_taken), n_taken));
  }
}

static void
add_crosses(GPtrArray *sentences, const SdySquareSet *squares, gboolean added)
{
  const int count = sdy_set_count(squares);
  const SdySquare first = sdy_set_first_from(squares, 0, 0);
  const int row = sdy_line_number(first.row);
  const int col = sdy_line_number(first.col);

  if (count == 1)
    g_ptr_array_add(sentences, g_strdup_printf(added ? _("Crossed out row %d, column %d.")
                                                     : _("Cleared row %d, column %d."),
                                               row, col));
  else if (count > 1)
    g_ptr_array_add(
        sentences,
        g_strdup_printf(added ? ngettext("Crossed out %d square, from row %d, column %d.",
                                         "Crossed out %d squares, from row %d, column %d.", count)
                              : ngettext("Cleared %d square, from row %d, column %d.",
                                         "Cleared %d squares, from row %d, column %d.", count),
                        count, row, col));
}

char *
sdy_say_bounds(int least, int most)
{
  if (least == most)
    return g_strdup_printf(ngettext("%d duck", "%d ducks", least), least);
  if (least == 0)
    return g_strdup_printf(ngettext("at most %d duck", "at most %d ducks", most), most);
  if (most == SDY_NO_LIMIT)
    return g_strdup_printf(ngettext("at least %d duck", "at least %d ducks", least), least);
  return g_strdup_printf(ngettext("%d to %d duck", "%d to %d ducks", most), least, most);
}

static char *
say_note_ducks(const SdyCount *note)
{
  g_autofree char *ducks = sdy_say_bounds(note->least, note->most);

  /* Translators: "it" is a note, and %s is such as “1 duck” or “at least 2 ducks”. */
  return g_strdup_printf(_("It holds %s."), ducks);
}

static void
add_notes(GPtrArray *sentences, const SdyPosition *before, const SdyPosition *after)
{
  SDY_FOR_EACH_NOTE (note, after) {
    const SdyCount *old = sdy_position_find_note(before, &note->squares);
    const int squares = sdy_set_count(&note->squares);

    if (old == NULL || !sdy_count_equal(old, note)) {
      g_ptr_array_add(
          sentences,
          g_strdup_printf(ngettext("Note on %d square.", "Note on %d squares.", squares), squares));
      g_ptr_array_add(sentences, say_note_ducks(note));
      return;
    }
  }
  if (sdy_position_get_n_notes(after) < sdy_position_get_n_notes(before))
    g_ptr_array_add(sentences, g_strdup(_("Note removed.")));
}

static void
add_highlights(GPtrArray *sentences, const SdyMarkings *before, const SdyMarkings *after)
{
  int added = 0;
  int removed = 0;

  for (int colour = 0; colour < SDY_HIGHLIGHT_COLOURS; colour++) {
    const SdySquareSet fresh =
        sdy_set_without(&after->highlights[colour], &before->highlights[colour]);
    const SdySquareSet gone =
        sdy_set_without(&before->highlights[colour], &after->highlights[colour]);

    added += sdy_set_count(&fresh);
    removed += sdy_set_count(&gone);
  }
  if (added > 0)
    g_ptr_array_add(sentences, g_strdup_printf(ngettext("%d square highlighted.",
                                                        "%d squares highlighted.", added),
                                               added));
  else if (removed > 0)
    g_ptr_array_add(sentences, g_strdup_printf(ngettext("%d highlight removed.",
                                                        "%d highlights removed.", removed),
                                               removed));
}

char *
sdy_say_move(const SdyMarkings *before, const SdyMarkings *after)
{
  g_autoptr(GPtrArray) sentences = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  const int deeper = sdy_markings_get_trial_depth(after) - sdy_markings_get_trial_depth(before);
  const SdySquareSet *old_crosses = sdy_position_get_crosses(before->position);
  const SdySquareSet crossed =
      sdy_set_without(sdy_position_get_crosses(after->position), old_crosses);
  SdySquareSet cleared = sdy_set_without(old_crosses, sdy_position_get_crosses(after->position));

  sdy_set_subtract(&cleared, sdy_position_get_duck_set(after->position));
  if (deeper != 0)
    g_ptr_array_add(sentences,
                    g_strdup(deeper > 0 ? _("A trial begins.") : _("The trial is over.")));
  add_ducks(sentences, before->position, after->position);
  add_crosses(sentences, &cleared, FALSE);
  add_crosses(sentences, &crossed, TRUE);
  add_notes(sentences, before->position, after->position);
  add_highlights(sentences, before, after);
  return join_sentences(sentences);
}

static char *
say_without_room(const SdyPond *pond, SdyUnit unit, gboolean placed)
{
  const char *const lines[] = { _("A row has no room left"), _("A column has no room left"),
                                _("A patch has no room left") };

  if (!placed)
    return g_strdup(lines[unit.kind]);
  if (unit.kind == SDY_UNIT_PATCH)
    return g_strdup_printf(_("Patch %c has no room left"),
                           sdy_pond_get_patch_symbol(pond, unit.index));
  return g_strdup_printf(unit.kind == SDY_UNIT_ROW ? _("Row %d has no room left")
                                                   : _("Column %d has no room left"),
                         sdy_line_number(unit.index));
}

static char *
say_clash(const SdyPond *pond, const SdyPosition *position, gboolean placed)
{
  const char *const lines[] = { _("A row has too many ducks"), _("A column has too many ducks"),
                                _("A patch has too many ducks") };
  g_autoptr(GArray) touches = sdy_touching(position);
  g_autoptr(GArray) breaks = sdy_rule_breaks(pond, position);

  if (touches->len > 0) {
    const SdyTouch *touch = &g_array_index(touches, SdyTouch, 0);

    return placed ? g_strdup_printf(
                        _("The ducks at row %d, column %d and row %d, column %d touch"),
                        sdy_line_number(touch->first.row), sdy_line_number(touch->first.col),
                        sdy_line_number(touch->second.row), sdy_line_number(touch->second.col))
                  : g_strdup(_("Two ducks are touching"));
  }
  for (guint i = 0; i < breaks->len; i++) {
    const SdyRuleBreak *entry = &g_array_index(breaks, SdyRuleBreak, i);

    if (entry->too_many)
      return placed ? sdy_say_rule_break(pond, entry) : g_strdup(lines[entry->unit.kind]);
  }
  return NULL;
}

char *
sdy_say_fault(const SdyPond *pond, const SdyMarkings *markings, gboolean placed)
{
  char *clash = say_clash(pond, markings->position, placed);

  if (clash != NULL)
    return clash;

  g_autoptr(GArray) cramped = sdy_units_without_room(pond, markings->position);
  if (cramped->len > 0)
    return say_without_room(pond, g_array_index(cramped, SdyUnit, 0), placed);

  const SdySquareSet open = sdy_open_squares(pond, markings->position);
  SDY_FOR_EACH_NOTE (note, markings->position) {
    SdyCount rest;

    if (sdy_note_get_rest(note, pond, markings->position, &open, &rest) == SDY_NOTE_BROKEN)
      return g_strdup(_("A note cannot be met"));
  }
  return NULL;
}

/* In a row the column is enough, and in a column the row. */
static char *
list_squares(const SdySquareSet *squares, SdyUnitKind kind)
{
  g_autoptr(GPtrArray) items = g_ptr_array_new_null_terminated(0, g_free, TRUE);

  SDY_FOR_EACH_IN_SET (square, squares) {
    const int row = sdy_line_number(square.row);
    const int col = sdy_line_number(square.col);

    g_ptr_array_add(items, kind == SDY_UNIT_PATCH
                               ? g_strdup_printf(_("row %d column %d"), row, col)
                               : g_strdup_printf("%d", kind == SDY_UNIT_ROW ? col : row));
  }
  return g_strjoinv(C_("list", ", "), (char **) items->pdata);
}

char *
sdy_say_unit_state(const SdyPond *pond, const SdyPosition *position, SdyUnit unit)
{
  g_autoptr(GPtrArray) sentences = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  SdySquareSet ducks = sdy_pond_get_unit_squares(pond, unit);
  SdySquareSet open = sdy_open_squares(pond, position);

  sdy_set_intersect(&open, &ducks);
  sdy_set_intersect(&ducks, sdy_position_get_duck_set(position));

  const int n_ducks = sdy_set_count(&ducks);
  const int n_open = sdy_set_count(&open);
  g_autofree char *count = sdy_say_unit_count(pond, unit, n_ducks);
  g_autofree char *duck_places = n_ducks > 0 ? list_squares(&ducks, unit.kind) : NULL;
  g_autofree char *open_places = n_open > 0 ? list_squares(&open, unit.kind) : NULL;
  /* Translators: "Row 3 has 2 ducks", and then where they are: "4, 7". */
  g_ptr_array_add(sentences, n_ducks > 0 ? g_strdup_printf(C_("ducks and places", "%s: %s."), count,
                                                           duck_places)
                                         : g_strdup_printf(C_("end of a sentence", "%s."), count));
  /* Translators: %s is a list of places. */
  g_ptr_array_add(sentences, n_open > 0 ? g_strdup_printf(ngettext("%d free square: %s.",
                                                                   "%d free squares: %s.", n_open),
                                                          n_open, open_places)
                                        : g_strdup(_("No free squares.")));
  return join_sentences(sentences);
}
