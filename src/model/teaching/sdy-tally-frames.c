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

static void
tell_needs(SdyStory *story, const SdyTallySide *needs)
{
  SdyUnits twice = { 0 };
  const SdyUnits units = gather(needs, &twice);
  const SdySquareSet doubled = sdy_story_get_squares(story, twice);
  const int ducks = sdy_story_count_lacking(story, units);

  sdy_story_new_frame(story);

  const SdyMention needing = sdy_story_outline_units(story, SDY_OUTLINE_NEEDS, units);
  const SdyMention shared = { SDY_CHIP_NEEDS, story->frame->shaded_twice[SDY_SHADE_NEEDS] };
  sdy_story_count(story, SDY_SHADE_NEEDS, ducks);
  sdy_tell_needs(story, &needing, ducks);
  if (!sdy_set_is_empty(&shared.squares))
    sdy_story_say(story, &shared, NULL, _("A duck <1>where two of them meet</1> counts for both."));
  if (sdy_set_is_empty(&doubled))
    return;

  sdy_story_build_on_frame(story);

  const SdyMention again = sdy_story_shade(story, SDY_SHADE_NEEDS, &doubled);
  sdy_story_count(story, SDY_SHADE_NEEDS, needs->ducks);
  sdy_story_say(
      story, &again, NULL,
      ngettext(
          "For a sharper count, let each duck on <1>these squares</1> count twice. That makes %d.",
          "For a sharper count, let each duck on <1>these squares</1> count twice. That makes %d.",
          needs->ducks),
      needs->ducks);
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
  sdy_story_say(
      story, NULL, NULL,
      ngettext("That leaves %d to find room for.", "That leaves %d to find room for.", left), left);
}

static void
tell_room_in_groups(SdyStory *story, const SdyStep *step)
{
  const int count = (int) step->groups->len;

  sdy_story_build_on_frame(story);

  const SdyMention groups = sdy_story_outline_groups(story, step->groups);
  for (guint i = 0; i < step->groups->len; i++)
    sdy_story_shade(story, SDY_SHADE_ROOM, &g_array_index(step->groups, SdySquareSet, i));
  sdy_story_count(story, SDY_SHADE_ROOM, sdy_tally_get_room(step->tally));

  if (!sdy_set_is_empty(&story->frame->shaded_twice[SDY_SHADE_NEEDS]))
    sdy_story_say(
        story, &groups, NULL,
        ngettext(
            "With <1>%d group</1> of touching squares, each square is covered as often as it counts.",
            "With <1>%d groups</1> of touching squares, each square is covered as often as it counts.",
            count),
        count);
  else if (step->tally->room.count > 0)
    sdy_story_say(story, &groups, NULL,
                  ngettext("The rest of the squares lie in <1>%d group</1> of touching squares.",
                           "The rest of the squares lie in <1>%d groups</1> of touching squares.",
                           count),
                  count);
  else
    sdy_story_say(
        story, &groups, NULL,
        ngettext("All the open squares there lie in <1>%d group</1> of touching squares.",
                 "All the open squares there lie in <1>%d groups</1> of touching squares.", count),
        count);
  sdy_story_say(story, NULL, NULL, _("A group holds only one duck."));
}

static void
tell_too_little_room(SdyStory *story, const SdyStep *step)
{
  const SdyMention settled = sdy_story_conclude(story, step);
  const int room = sdy_tally_get_room(step->tally);

  sdy_story_count(story, SDY_SHADE_ROOM, room);
  sdy_story_say(story, NULL, NULL,
                /* Translators: the second number is that of the ducks that are needed. */
                ngettext("That would be room for only %d duck, not %d.",
                         "That would be room for only %d ducks, not %d.", room),
                room, step->tally->needs.ducks);
  sdy_story_say(story, &settled, NULL, "%s",
                sdy_set_is_empty(&step->ducks)
                    ? _("So no duck can sit on <1>this square</1>.")
                    : _("So <1>this square</1> cannot stay empty: it has a duck."));
}

static void
tell_just_enough_room(SdyStory *story, const SdyStep *step)
{
  const SdyMention crosses = sdy_story_conclude(story, step);
  const int count = sdy_set_count(&step->crosses);
  SdySquareSet inside = step->crosses;

  sdy_set_intersect(&inside, &step->evidence);
  sdy_story_say(story, NULL, NULL, _("That is only just enough room."));
  sdy_story_say(
      story, &crosses, NULL,
      sdy_set_is_empty(&inside)
          ? ngettext(
                "A duck on <1>this square</1> would take some of it without helping, so cross it out.",
                "A duck on <1>these squares</1> would take some of it without helping, so cross them out.",
                count)
          : ngettext(
                "A duck on <1>this square</1> would take more room than it counts for, so cross it out.",
                "A duck on <1>these squares</1> would take more room than it counts for, so cross them out.",
                count));
}

void
sdy_tell_tally(SdyStory *story, const SdyStep *step)
{
  tell_needs(story, &step->tally->needs);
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
