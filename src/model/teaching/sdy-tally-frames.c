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

  sdy_tell_needs(story, &needing, sdy_story_count_lacking(story, units));
}

/* Two kinds of unit get a sentence each. Three would take too many words. */
static void
tell_needs(SdyStory *story, SdyUnits units)
{
  const int kinds = count_kinds(units);
  const int ducks = sdy_story_count_lacking(story, units);

  sdy_story_new_frame(story);
  sdy_story_count(story, SDY_SHADE_NEEDS, ducks);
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

  sdy_story_build_on_frame(story);

  const SdyMention again = sdy_story_shade(story, SDY_SHADE_NEEDS, &squares);
  sdy_story_count(story, SDY_SHADE_NEEDS, ducks);
  sdy_story_say(
      story, &again, NULL,
      /* Translators: the squares are marked “×2”. */
      ngettext(
          "For a sharper count, let each duck on <1>these squares</1> count twice. Then the count must reach %d.",
          "For a sharper count, let each duck on <1>these squares</1> count twice. Then the count must reach %d.",
          ducks),
      ducks);
}

static gboolean
counts_twice(const SdyStory *story)
{
  return !sdy_set_is_empty(&story->frame->shaded_twice[SDY_SHADE_NEEDS]);
}

static void
tell_room_in_units(SdyStory *story, const SdyTally *tally)
{
  const SdyMention needing = { SDY_CHIP_NEEDS, story->frame->shaded[SDY_SHADE_NEEDS] };
  const int left = tally->needs.ducks - tally->room.ducks;

  sdy_story_build_on_frame(story);

  const SdyMention room =
      sdy_story_outline_units(story, SDY_OUTLINE_ROOM, gather(&tally->room, &(SdyUnits){ 0 }));
  sdy_story_count(story, SDY_SHADE_ROOM, tally->room.ducks);
  if (tally->blocks->len == 0) {
    sdy_tell_lie_within(story, &needing, &room, tally->room.ducks);
    return;
  }
  sdy_tell_takes_only(story, &room, tally->room.ducks);
  if (counts_twice(story))
    sdy_story_say(
        story, NULL, NULL,
        ngettext("That leaves %d to find room for.", "That leaves %d to find room for.", left),
        left);
  else
    sdy_story_say(story, NULL, NULL,
                  /* Translators: both are numbers of ducks. */
                  ngettext("So at least %d of the %d must go elsewhere.",
                           "So at least %d of the %d must go elsewhere.", left),
                  left, tally->needs.ducks);
}

static void
tell_room_in_groups(SdyStory *story, const SdyStep *step)
{
  const int count = (int) step->groups->len;

  sdy_story_build_on_frame(story);
  sdy_story_erase_outlines(story, SDY_OUTLINE_NEEDS);

  const SdyMention groups = sdy_story_outline_groups(story, step->groups);
  for (guint i = 0; i < step->groups->len; i++)
    sdy_story_shade(story, SDY_SHADE_ROOM, &g_array_index(step->groups, SdySquareSet, i));
  sdy_story_count(story, SDY_SHADE_ROOM, sdy_tally_get_room(step->tally));

  if (counts_twice(story))
    sdy_story_say(story, &groups, NULL,
                  /* Translators: squares that count twice are marked “×2”. */
                  ngettext("With <1>%d group</1>, every square is covered, and each ×2 twice.",
                           "With <1>%d groups</1>, every square is covered, and each ×2 twice.",
                           count),
                  count);
  else if (step->tally->room.count > 0)
    sdy_story_say(story, &groups, NULL,
                  ngettext("The remaining squares lie in <1>%d group</1>.",
                           "The remaining squares lie in <1>%d groups</1>.", count),
                  count);
  else
    sdy_story_say(story, &groups, NULL,
                  ngettext("All the open squares there lie in <1>%d group</1>.",
                           "All the open squares there lie in <1>%d groups</1>.", count),
                  count);
  sdy_story_say(story, NULL, NULL, _("A group holds one duck at most, as two would touch."));
}

static void
tell_too_little_room(SdyStory *story, const SdyStep *step)
{
  const SdyMention settled = sdy_story_conclude(story, step);
  const int room = sdy_tally_get_room(step->tally);

  sdy_story_count(story, SDY_SHADE_ROOM, room);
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
  SdySquareSet inside = step->crosses;

  sdy_set_intersect(&inside, &step->evidence);
  if (sdy_set_is_empty(&inside))
    sdy_story_say(
        story, &crosses, NULL,
        ngettext(
            "The room is only just enough, so the needed ducks take all of it. That leaves none for <1>this square</1>.",
            "The room is only just enough, so the needed ducks take all of it. That leaves none for <1>these squares</1>.",
            count));
  else
    sdy_story_say(
        story, &crosses, NULL,
        ngettext(
            "The room is only just enough. A duck on <1>this square</1> would use more of it than it counts for, so cross it out.",
            "The room is only just enough. A duck on <1>these squares</1> would use more of it than it counts for, so cross them out.",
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
  sdy_story_build_on_frame(story);
  if (step->tally->supposes)
    tell_too_little_room(story, step);
  else
    tell_just_enough_room(story, step);
}
