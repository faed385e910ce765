#include "sdy-unit-frames.h"

#include <glib/gi18n.h>

/* In the order of SdyUnitKind, for one unit and then for several. */
typedef enum {
  ROW,
  COLUMN,
  PATCH,
  ROWS,
  COLUMNS,
  PATCHES,
  NOTE,
  MIXED,
} Wording;

static Wording
wording_for(const SdyMention *mention)
{
  const guint64 *members = mention->units.of_kind;
  const int kind = members[ROW] != 0 ? ROW : members[COLUMN] != 0 ? COLUMN : PATCH;
  const int kinds = (members[ROW] != 0) + (members[COLUMN] != 0) + (members[PATCH] != 0);

  if (kinds + mention->n_notes > 1)
    return MIXED;
  if (kinds == 0)
    return NOTE;
  return __builtin_popcountll(members[kind]) == 1 ? kind : ROWS + kind;
}

void
sdy_tell_needs(SdyStory *story, const SdyMention *units, int ducks)
{
  switch (wording_for(units)) {
  case ROW:
    sdy_story_say(story, units, NULL,
                  /* Translators: the words from <1> to </1>, and from <2> to </2>, are coloured
                   * like what they name on the board. Keep each pair around the words that mean the
                   * same, in any order. */
                  ngettext("<1>This row</1> still needs %d duck.",
                           "<1>This row</1> still needs %d ducks.", ducks),
                  ducks);
    break;
  case COLUMN:
    sdy_story_say(story, units, NULL,
                  ngettext("<1>This column</1> still needs %d duck.",
                           "<1>This column</1> still needs %d ducks.", ducks),
                  ducks);
    break;
  case PATCH:
    sdy_story_say(story, units, NULL,
                  ngettext("<1>This patch</1> still needs %d duck.",
                           "<1>This patch</1> still needs %d ducks.", ducks),
                  ducks);
    break;
  case ROWS:
    sdy_story_say(story, units, NULL,
                  ngettext("<1>These rows</1> still need %d duck in all.",
                           "<1>These rows</1> still need %d ducks in all.", ducks),
                  ducks);
    break;
  case COLUMNS:
    sdy_story_say(story, units, NULL,
                  ngettext("<1>These columns</1> still need %d duck in all.",
                           "<1>These columns</1> still need %d ducks in all.", ducks),
                  ducks);
    break;
  case PATCHES:
    sdy_story_say(story, units, NULL,
                  ngettext("<1>These patches</1> still need %d duck in all.",
                           "<1>These patches</1> still need %d ducks in all.", ducks),
                  ducks);
    break;
  case NOTE:
    sdy_story_say(story, units, NULL,
                  ngettext("<1>This note</1> still needs %d duck.",
                           "<1>This note</1> still needs %d ducks.", ducks),
                  ducks);
    break;
  case MIXED:
    sdy_story_say(story, units, NULL,
                  /* Translators: the areas are a mixture of rows, columns, patches and notes. */
                  ngettext("<1>These areas</1> still need %d duck in all.",
                           "<1>These areas</1> still need %d ducks in all.", ducks),
                  ducks);
    break;
  }
}

void
sdy_tell_takes_only(SdyStory *story, const SdyMention *units, int ducks)
{
  switch (wording_for(units)) {
  case ROW:
    sdy_story_say(story, units, NULL,
                  /* Translators: the words from <1> to </1>, and from <2> to </2>, are coloured
                   * like what they name on the board. Keep each pair around the words that mean the
                   * same, in any order. */
                  ngettext("<1>This row</1> can take only %d more duck.",
                           "<1>This row</1> can take only %d more ducks.", ducks),
                  ducks);
    break;
  case COLUMN:
    sdy_story_say(story, units, NULL,
                  ngettext("<1>This column</1> can take only %d more duck.",
                           "<1>This column</1> can take only %d more ducks.", ducks),
                  ducks);
    break;
  case PATCH:
    sdy_story_say(story, units, NULL,
                  ngettext("<1>This patch</1> can take only %d more duck.",
                           "<1>This patch</1> can take only %d more ducks.", ducks),
                  ducks);
    break;
  case ROWS:
    sdy_story_say(story, units, NULL,
                  ngettext("<1>These rows</1> can take only %d more duck in all.",
                           "<1>These rows</1> can take only %d more ducks in all.", ducks),
                  ducks);
    break;
  case COLUMNS:
    sdy_story_say(story, units, NULL,
                  ngettext("<1>These columns</1> can take only %d more duck in all.",
                           "<1>These columns</1> can take only %d more ducks in all.", ducks),
                  ducks);
    break;
  case PATCHES:
    sdy_story_say(story, units, NULL,
                  ngettext("<1>These patches</1> can take only %d more duck in all.",
                           "<1>These patches</1> can take only %d more ducks in all.", ducks),
                  ducks);
    break;
  case NOTE:
    sdy_story_say(story, units, NULL,
                  ngettext("<1>This note</1> can take only %d more duck.",
                           "<1>This note</1> can take only %d more ducks.", ducks),
                  ducks);
    break;
  case MIXED:
    sdy_story_say(story, units, NULL,
                  /* Translators: the areas are a mixture of rows, columns, patches and notes. */
                  ngettext("<1>These areas</1> can take only %d more duck in all.",
                           "<1>These areas</1> can take only %d more ducks in all.", ducks),
                  ducks);
    break;
  }
}

void
sdy_tell_lie_within(SdyStory *story, const SdyMention *squares, const SdyMention *units, int ducks)
{
  switch (wording_for(units)) {
  case ROW:
    sdy_story_say(
        story, squares, units,
        /* Translators: the words from <1> to </1>, and from <2> to </2>, are coloured like what
         * they name on the board. Keep each pair around the words that mean the same, in any order.
         */
        ngettext("<1>The open squares</1> all lie in <2>this row</2>, with room for only %d.",
                 "<1>The open squares</1> all lie in <2>this row</2>, with room for only %d.",
                 ducks),
        ducks);
    break;
  case COLUMN:
    sdy_story_say(
        story, squares, units,
        ngettext("<1>The open squares</1> all lie in <2>this column</2>, with room for only %d.",
                 "<1>The open squares</1> all lie in <2>this column</2>, with room for only %d.",
                 ducks),
        ducks);
    break;
  case PATCH:
    sdy_story_say(
        story, squares, units,
        ngettext("<1>The open squares</1> all lie in <2>this patch</2>, with room for only %d.",
                 "<1>The open squares</1> all lie in <2>this patch</2>, with room for only %d.",
                 ducks),
        ducks);
    break;
  case ROWS:
    sdy_story_say(
        story, squares, units,
        ngettext("<1>The open squares</1> all lie in <2>these rows</2>, with room for only %d.",
                 "<1>The open squares</1> all lie in <2>these rows</2>, with room for only %d.",
                 ducks),
        ducks);
    break;
  case COLUMNS:
    sdy_story_say(
        story, squares, units,
        ngettext("<1>The open squares</1> all lie in <2>these columns</2>, with room for only %d.",
                 "<1>The open squares</1> all lie in <2>these columns</2>, with room for only %d.",
                 ducks),
        ducks);
    break;
  case PATCHES:
    sdy_story_say(
        story, squares, units,
        ngettext("<1>The open squares</1> all lie in <2>these patches</2>, with room for only %d.",
                 "<1>The open squares</1> all lie in <2>these patches</2>, with room for only %d.",
                 ducks),
        ducks);
    break;
  case NOTE:
    sdy_story_say(
        story, squares, units,
        ngettext("<1>The open squares</1> all lie in <2>this note</2>, with room for only %d.",
                 "<1>The open squares</1> all lie in <2>this note</2>, with room for only %d.",
                 ducks),
        ducks);
    break;
  case MIXED:
    sdy_story_say(
        story, squares, units,
        /* Translators: the areas are a mixture of rows, columns, patches and notes. */
        ngettext("<1>The open squares</1> all lie in <2>these areas</2>, with room for only %d.",
                 "<1>The open squares</1> all lie in <2>these areas</2>, with room for only %d.",
                 ducks),
        ducks);
    break;
  }
}

void
sdy_tell_is_full(SdyStory *story, const SdyMention *unit)
{
  const Wording wording = wording_for(unit);

  sdy_story_say(story, unit, NULL, "%s",
                wording == ROW      ? _("<1>This row</1> has all its ducks.")
                : wording == COLUMN ? _("<1>This column</1> has all its ducks.")
                : wording == PATCH  ? _("<1>This patch</1> has all its ducks.")
                                    : _("<1>This note</1> can take no more ducks."));
}

void
sdy_tell_would_fill(SdyStory *story, const SdyMention *duck, const SdyMention *filled)
{
  const Wording wording = wording_for(filled);

  sdy_story_say(story, duck, filled, "%s",
                wording == ROW      ? _("<1>A duck here</1> would fill <2>this row</2>.")
                : wording == COLUMN ? _("<1>A duck here</1> would fill <2>this column</2>.")
                : wording == PATCH  ? _("<1>A duck here</1> would fill <2>this patch</2>.")
                : wording == NOTE   ? _("<1>A duck here</1> would fill <2>this note</2>.")
                                    : _("<1>A duck here</1> would fill <2>these areas</2>."));
}

/* The unit of the last supposed duck that holds all the crosses out of its reach, or MIXED. */
static Wording
find_filled(const SdyStory *story, const SdySquareSet *crosses)
{
  const SdySquare duck =
      g_array_index(story->supposed_ducks, SdySquare, story->supposed_ducks->len - 1);
  const int patch = sdy_pond_get_patch(story->pond, duck);
  const int indices[] = { [ROW] = duck.row, [COLUMN] = duck.col, [PATCH] = patch };
  SdySquareSet distant = { 0 };

  SDY_FOR_EACH_IN_SET (square, crosses) {
    if (ABS(square.row - duck.row) > 1 || ABS(square.col - duck.col) > 1)
      sdy_set_add(&distant, square);
  }
  for (int kind = ROW; kind <= PATCH && indices[kind] >= 0 && !sdy_set_is_empty(&distant); kind++) {
    const SdyUnits unit = sdy_units_of((SdyUnit){ kind, indices[kind] });
    const SdySquareSet squares = sdy_units_get_squares(story->pond, unit);
    SdySquareSet others = distant;

    sdy_set_subtract(&others, &squares);
    if (sdy_set_is_empty(&others) && sdy_story_count_lacking(story, unit) == 0)
      return kind;
  }
  return MIXED;
}

void
sdy_tell_ruled_out(SdyStory *story, const SdyMention *crosses, gboolean name_filled)
{
  const int count = sdy_set_count(&crosses->squares);
  const Wording filled = name_filled ? find_filled(story, &crosses->squares) : MIXED;

  if (count == 0)
    return;
  sdy_story_say(story, crosses, NULL, "%s",
                /* Translators: “it” is an imagined duck, and “these” are squares. */
                filled == ROW ? ngettext("It fills its row, ruling out <1>this</1>.",
                                         "It fills its row, ruling out <1>these</1>.", count)
                /* Translators: “it” is an imagined duck, and “these” are squares. */
                : filled == COLUMN
                    ? ngettext("It fills its column, ruling out <1>this</1>.",
                               "It fills its column, ruling out <1>these</1>.", count)
                /* Translators: “it” is an imagined duck, and “these” are squares. */
                : filled == PATCH ? ngettext("It fills its patch, ruling out <1>this</1>.",
                                             "It fills its patch, ruling out <1>these</1>.", count)
                                  /* Translators: “it” is an imagined duck. */
                                  : ngettext("It rules out <1>this square</1>.",
                                             "It rules out <1>these squares</1>.", count));
}
