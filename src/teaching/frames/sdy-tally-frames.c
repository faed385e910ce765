/* The frames of a tally: the ducks that are needed, the room for them, and what follows. */
#include "sdy-technique-frames.h"
#include "sdy-unit-frames.h"

#include <glib/gi18n.h>

/* Sets `twice` to those that are listed twice. */
static SdyUnits
gather(const SdyTallySide *side, SdyUnits *twice)
{
  SdyUnits units = { 0 };

  for (int i = 0; i < side->count; i++) {
    const SdyUnit unit = side->units[i];

    twice->of_kind[unit.kind] |= units.of_kind[unit.kind] & 1U << unit.index;
    units.of_kind[unit.kind] |= 1U << unit.index;
  }
  return units;
}

static int
count_kinds(SdyUnits units)
{
  return (units.of_kind[SDY_UNIT_ROW] != 0) + (units.of_kind[SDY_UNIT_COLUMN] != 0) +
         (units.of_kind[SDY_UNIT_PATCH] != 0);
}

static void
draw_and_tell_needs(SdyStory *story, SdyUnits units)
{
  const SdyMention needing = sdy_story_outline_units(story, SDY_OUTLINE_NEEDS, units);
  const int ducks = sdy_story_count_lacking(story, units);

  sdy_story_count(story, SDY_SHADE_NEEDS, ducks);
  sdy_tell_needs(story, &needing, ducks);
}

/* Two kinds of unit get a sentence each. Three would take too many words. */
static void
tell_needs(SdyStory *story, SdyUnits units)
{
  const int kinds = count_kinds(units);
  const int ducks = sdy_story_count_lacking(story, units);

  sdy_story_new_frame(story);
  if (kinds != 2)
    draw_and_tell_needs(story, units);
  for (SdyUnitKind kind = SDY_UNIT_ROW; kinds == 2 && kind <= SDY_UNIT_PATCH; kind++) {
    if (units.of_kind[kind] != 0)
      draw_and_tell_needs(story, sdy_units_of((SdyUnitSet){ kind, units.of_kind[kind] }));
  }

  const SdyMention shared = { SDY_CHIP_NEEDS, story->frame->shaded_twice[SDY_SHADE_NEEDS] };
  if (!sdy_set_is_empty(&shared.squares))
    /* Translators: squares where two places cross are marked “×2”. */
    sdy_story_say(story, &shared, NULL, _("A duck on <1>×2</1> counts for both."));
  else if (kinds == 2)
    /* Translators: a sum of ducks. */
    sdy_story_say(story, NULL, NULL, _("That makes %d."), ducks);
}

static void
tell_doubling(SdyStory *story, SdyUnits units, int ducks)
{
  const SdySquareSet squares = sdy_story_get_squares(story, units);
  const int more = ducks - story->frame->count.terms[0].ducks;

  sdy_story_build_on_frame(story);

  const SdyMention again = sdy_story_shade(story, SDY_SHADE_NEEDS, &squares);
  sdy_story_count(story, SDY_SHADE_NEEDS, more);
  sdy_story_say(
      story, &again, NULL,
      /* Translators: the squares are marked “×2”. The second number is the new total. */
      ngettext(
          "<1>These squares</1> hold exactly %d of those ducks. Count it twice, and any solution must reach a count of %d.",
          "<1>These squares</1> hold exactly %d of those ducks. Count them twice, and any solution must reach a count of %d.",
          more),
      more, ducks);
}

static gboolean
counts_twice(const SdyStory *story)
{
  return !sdy_set_is_empty(&story->frame->shaded_twice[SDY_SHADE_NEEDS]);
}

static void
tell_twice_takes_room_twice(SdyStory *story)
{
  const SdyMention twice = { SDY_CHIP_NEEDS, story->frame->shaded_twice[SDY_SHADE_NEEDS] };

  /* Translators: squares that count twice are marked “×2”. */
  sdy_story_say(story, &twice, NULL,
                _("Each <1>×2</1> counts twice, but also takes room from two places."));
}

static void
tell_supposed_duck_within(SdyStory *story, const SdySquareSet *squares)
{
  if (story->supposed_ducks->len == 0)
    return;

  const SdySquare duck = g_array_index(story->supposed_ducks, SdySquare, 0);
  if (sdy_set_has(squares, duck))
    sdy_story_say(story, &(SdyMention){ SDY_CHIP_SUPPOSED, sdy_set_of(duck) }, NULL,
                  /* Translators: “that” is the room left in a row, column or patch. */
                  _("That is after counting <1>the supposed duck</1>."));
}

static void
tell_room_in_units(SdyStory *story, const SdyTally *tally)
{
  const SdyMention needing = { SDY_CHIP_NEEDS, story->frame->shaded[SDY_SHADE_NEEDS] };
  const int left = tally->needs.ducks - tally->room.ducks;
  SdyUnits twice = { 0 };
  const SdyUnits units = gather(&tally->room, &twice);
  const int once = sdy_story_count_lacking(story, units);

  sdy_story_build_on_frame(story);

  const SdyMention room = sdy_story_outline_units(story, SDY_OUTLINE_ROOM, units);
  sdy_story_count(story, SDY_SHADE_ROOM, once);
  sdy_story_count(story, SDY_SHADE_ROOM, tally->room.ducks - once);
  if (tally->blocks->len == 0)
    sdy_tell_lie_within(story, &needing, &room, once);
  else
    sdy_tell_takes_only(story, &room, once);

  if (once < tally->room.ducks) {
    const SdyMention again = { SDY_CHIP_ROOM, sdy_story_get_squares(story, twice), twice };

    /* Translators: “here” is a row, column or patch. The number is the new total. */
    sdy_story_say(story, &again, NULL, _("Ducks <1>here</1> may count twice, which makes %d."),
                  tally->room.ducks);
  } else if (tally->blocks->len == 0 && counts_twice(story)) {
    tell_twice_takes_room_twice(story);
  } else {
    tell_supposed_duck_within(story, &room.squares);
  }
  if (tally->blocks->len > 0)
    sdy_story_say(story, NULL, NULL,
                  /* Translators: a number of ducks. */
                  ngettext("That leaves %d for the other squares.",
                           "That leaves %d for the other squares.", left),
                  left);
}

/* Moves into `again` each group that only covers squares that count twice for a second time. Drawn
 * with the others, it would be hard to see, and its purpose harder. */
static void
set_apart_second_covers(const SdyFrame *frame, GArray *groups, GArray *again)
{
  for (guint i = groups->len; i-- > 0;) {
    const SdySquareSet group = g_array_index(groups, SdySquareSet, i);
    SdySquareSet covered = frame->shaded[SDY_SHADE_ROOM];
    SdySquareSet rest = group;

    for (guint other = 0; other < groups->len; other++) {
      if (other != i)
        sdy_set_unite(&covered, &g_array_index(groups, SdySquareSet, other));
    }
    sdy_set_intersect(&covered, &frame->shaded_twice[SDY_SHADE_NEEDS]);
    sdy_set_subtract(&rest, &covered);
    if (sdy_set_is_empty(&rest)) {
      g_array_append_val(again, group);
      g_array_remove_index(groups, i);
    }
  }
}

static void
tell_groups(SdyStory *story, const GArray *groups, gboolean after_units)
{
  const int count = (int) groups->len;

  sdy_story_build_on_frame(story);

  const SdyMention drawn = sdy_story_outline_groups(story, groups);
  SdySquareSet outside = drawn.squares;

  sdy_set_subtract(&outside, &story->frame->shaded[SDY_SHADE_NEEDS]);
  sdy_story_shade(story, SDY_SHADE_ROOM, &outside);
  sdy_story_count(story, SDY_SHADE_ROOM, count);
  sdy_story_say(
      story, &drawn, NULL,
      after_units
          ? ngettext(
                "<1>%d group</1> of touching squares covers the rest, with one duck at most.",
                "<1>%d groups</1> of touching squares cover the rest, with one duck each at most.",
                count)
          : ngettext(
                "<1>%d group</1> of touching squares covers the area, with one duck at most.",
                "<1>%d groups</1> of touching squares cover the area, with one duck each at most.",
                count),
      count);
}

/* For the squares that count twice and are in none of `second_covers`. */
static void
tell_covered_twice(SdyStory *story, const GArray *second_covers)
{
  SdyMention twice = { SDY_CHIP_NEEDS, story->frame->shaded_twice[SDY_SHADE_NEEDS] };

  for (guint i = 0; i < second_covers->len; i++)
    sdy_set_subtract(&twice.squares, &g_array_index(second_covers, SdySquareSet, i));
  if (sdy_set_is_empty(&twice.squares))
    return;
  if (second_covers->len == 0)
    tell_twice_takes_room_twice(story);
  else
    /* Translators: squares that count twice are marked “×2”. */
    sdy_story_say(story, &twice, NULL,
                  _("Where outlines overlap, <1>×2</1> counts twice but takes room twice too."));
}

/* They have the frame to themselves, without the other groups. */
static void
tell_second_covers(SdyStory *story, const GArray *groups)
{
  const int count = (int) groups->len;
  SdyMention drawn = { SDY_CHIP_GROUP };

  sdy_story_build_on_frame(story);
  sdy_story_erase_outlines(story, SDY_OUTLINE_AT_MOST);
  for (guint i = 0; i < groups->len; i++) {
    const SdySquareSet *group = &g_array_index(groups, SdySquareSet, i);

    sdy_story_outline(story, SDY_OUTLINE_AGAIN, group, 1);
    sdy_set_unite(&drawn.squares, group);
  }
  sdy_story_shade(story, SDY_SHADE_ROOM, &drawn.squares);
  sdy_story_count(story, SDY_SHADE_ROOM, count);
  sdy_story_say(
      story, &drawn, NULL,
      /* Translators: squares that count twice are marked “×2”, and the group is marked “+1”. */
      ngettext(
          "A duck on <1>this ×2 group</1> would count a second time. Only one fits, so that adds %d at most.",
          "A duck on <1>these ×2 groups</1> would count a second time. Only one fits in each, so that adds %d at most.",
          count),
      count);
}

/* Begins the frame of the conclusion too, with every group on it. */
static void
tell_room_in_groups(SdyStory *story, const SdyStep *step)
{
  g_autoptr(GArray) groups = g_array_copy(step->groups);
  g_autoptr(GArray) again = g_array_new(FALSE, FALSE, sizeof(SdySquareSet));

  set_apart_second_covers(story->frame, groups, again);
  if (groups->len > 0) {
    tell_groups(story, groups, step->tally->room.count > 0);
    tell_covered_twice(story, again);
  }
  if (again->len > 0)
    tell_second_covers(story, again);
  sdy_story_build_on_frame(story);
  if (again->len == 0)
    return;

  sdy_story_erase_outlines(story, SDY_OUTLINE_AGAIN);
  sdy_story_outline_groups(story, groups);
  for (guint i = 0; i < again->len; i++)
    sdy_story_outline(story, SDY_OUTLINE_AGAIN, &g_array_index(again, SdySquareSet, i), 1);
}

static void
tell_too_little_room(SdyStory *story, const SdyStep *step)
{
  const SdyMention settled = sdy_story_conclude(story, step);
  const int room = sdy_tally_get_room(step->tally);

  sdy_story_say(
      story, NULL, NULL,
      /* Translators: the second number is that of the ducks that are needed. */
      ngettext("That is room for only %d of the %d.", "That is room for only %d of the %d.", room),
      room, step->tally->needs.ducks);
  sdy_story_say(story, &settled, NULL, "%s",
                sdy_set_is_empty(&step->ducks)
                    ? _("So the supposed duck was wrong. Cross out <1>its square</1>.")
                    : _("So <1>this square</1> cannot stay empty: it has a duck."));
}

static void
tell_just_enough_room(SdyStory *story, const SdyStep *step)
{
  const SdyMention crosses = sdy_story_conclude(story, step);
  const int count = sdy_set_count(&step->crosses);
  const SdyMention needing = { SDY_CHIP_NEEDS, story->frame->shaded[SDY_SHADE_NEEDS] };
  SdySquareSet inside = step->crosses;

  sdy_set_intersect(&inside, &step->evidence);
  if (sdy_set_is_empty(&inside))
    sdy_story_say(
        story, &crosses, &needing,
        ngettext(
            "<2>This area</2> needs all of that room. A duck outside it, on <1>this square</1>, would take some away, so cross it out.",
            "<2>This area</2> needs all of that room. A duck outside it, on <1>these squares</1>, would take some away, so cross them out.",
            count));
  else
    sdy_story_say(
        story, &crosses, NULL,
        ngettext(
            "There is no room to spare. A duck on <1>this square</1> would take room from more places than it helps, so cross it out.",
            "There is no room to spare. A duck on <1>these squares</1> would take room from more places than it helps, so cross them out.",
            count));
}

void
sdy_tell_tally(SdyStory *story, const SdyStep *step)
{
  SdyUnits twice = { 0 };

  tell_needs(story, gather(&step->tally->needs, &twice));
  if (count_kinds(twice) > 0)
    tell_doubling(story, twice, step->tally->needs.ducks);
  if (step->tally->room.count > 0)
    tell_room_in_units(story, step->tally);
  if (step->groups->len > 0)
    tell_room_in_groups(story, step);
  else
    sdy_story_build_on_frame(story);
  if (step->tally->supposes)
    tell_too_little_room(story, step);
  else
    tell_just_enough_room(story, step);
}
