/* The frames of the steps that count the ducks of some units against those of others. */
#include "sdy-next-step.h"
#include "sdy-technique-frames.h"
#include "sdy-unit-frames.h"

#include <glib/gi18n.h>

static void
tell_inner(SdyStory *story, const SdyReason *reason)
{
  sdy_story_new_frame(story);

  const SdyMention inner =
      sdy_story_outline_units(story, SDY_OUTLINE_NEEDS, sdy_units_of(reason->subject));
  sdy_story_count(story, SDY_SHADE_NEEDS, reason->needed);
  sdy_tell_needs(story, &inner, reason->needed);
}

static void
tell_outer(SdyStory *story, const SdyStep *step)
{
  const SdyMention squares = { SDY_CHIP_NEEDS, story->frame->shaded[SDY_SHADE_NEEDS] };
  const SdyMention outer =
      sdy_story_outline_units(story, SDY_OUTLINE_ROOM, sdy_units_of(step->reason.other));

  sdy_story_count(story, SDY_SHADE_ROOM, step->reason.available);
  sdy_tell_lie_within(story, &squares, &outer, step->reason.available);
}

void
sdy_tell_count(SdyStory *story, const SdyStep *step)
{
  tell_inner(story, &step->reason);
  sdy_story_build_on_frame(story);
  tell_outer(story, step);
  sdy_story_build_on_frame(story);

  const SdyMention crosses = sdy_story_conclude(story, step);
  sdy_story_say(story, &crosses, NULL,
                ngettext("That uses up all the room there, so cross out <1>the other square</1>.",
                         "That uses up all the room there, so cross out <1>the other squares</1>.",
                         sdy_set_count(&step->crosses)));
}

void
sdy_tell_count_briefly(SdyStory *story, const SdyStep *step)
{
  tell_inner(story, &step->reason);
  tell_outer(story, step);
  if (sdy_technique_is_contradiction(step->technique)) {
    sdy_story_say(story, NULL, NULL, _("That is too little."));
    return;
  }

  const SdyMention crosses = sdy_story_suppose_crosses(story, &step->crosses);
  sdy_story_say(story, &crosses, NULL,
                /* Translators: of a row, column or patch; “out” means that no duck can go there. */
                _("<1>The rest</1> is out."));
}

static SdySquareSet
get_open_part(const SdyStory *story, int patch, const SdySquareSet *band, gboolean inside)
{
  SdySquareSet part = sdy_pond_get_unit_squares(story->pond, (SdyUnit){ SDY_UNIT_PATCH, patch });

  sdy_set_intersect(&part, &story->open);
  (inside ? sdy_set_intersect : sdy_set_subtract)(&part, band);
  return part;
}

/* Outlines squares that hold `ducks` at most, in groups where touching is the reason. */
static void
outline_limit(SdyStory *story, const SdySquareSet *squares, int ducks)
{
  g_auto(SdyRoom) room = sdy_measure_room(story->pond, squares, ducks + 1);

  if (room.ducks == ducks && room.groups != NULL)
    sdy_story_outline_groups(story, room.groups);
  else
    sdy_story_outline(story, SDY_OUTLINE_AT_MOST, squares, ducks);
}

/* Draws the part of each patch in the band with its share, and what limits that. */
static SdyMention
draw_shares(SdyStory *story, const SdyReason *reason, SdyShade shade, int *total)
{
  const SdySquareSet band = sdy_story_get_squares(story, sdy_units_of(reason->subject));
  SdyMention mention = { 0 };

  for (int patch = 0; patch < sdy_pond_get_size(story->pond); patch++) {
    const int share = reason->shares[patch];

    if (share == 0)
      continue;

    const SdySquareSet inside = get_open_part(story, patch, &band, TRUE);
    const SdySquareSet outside = get_open_part(story, patch, &band, FALSE);
    const SdyUnits unit = sdy_units_of((SdyUnitSet){ SDY_UNIT_PATCH, 1U << patch });
    const SdySquareSet whole = sdy_story_get_squares(story, unit);
    const int lacking = sdy_story_count_lacking(story, unit);

    mention.kind = sdy_story_shade(story, shade, &inside).kind;
    sdy_set_unite(&mention.squares, &inside);
    sdy_story_light(story, &whole);
    *total += share;
    if (reason->at_least)
      sdy_story_outline(story, SDY_OUTLINE_AT_LEAST, &inside, share);
    else if (share == lacking)
      sdy_story_outline(story, SDY_OUTLINE_AT_MOST, &inside, share);
    else
      outline_limit(story, &inside, share);
    if (reason->at_least && share < lacking)
      outline_limit(story, &outside, lacking - share);
  }
  return mention;
}

/* Returns the sum of the shares. An imbalance takes the larger number first. */
static int
tell_shares(SdyStory *story, const SdyReason *reason)
{
  const SdyShade of_band = reason->at_least ? SDY_SHADE_ROOM : SDY_SHADE_NEEDS;
  const SdyShade of_patches = reason->at_least ? SDY_SHADE_NEEDS : SDY_SHADE_ROOM;
  int total = 0;

  sdy_story_new_frame(story);

  const SdyMention band =
      sdy_story_outline_units(story, reason->at_least ? SDY_OUTLINE_ROOM : SDY_OUTLINE_NEEDS,
                              sdy_units_of(reason->subject));
  sdy_story_count(story, of_band, reason->needed);
  (reason->at_least ? sdy_tell_takes_only : sdy_tell_needs)(story, &band, reason->needed);
  if (memcmp(reason->shares, (guint8[SDY_MAX_SIZE]){ 0 }, SDY_MAX_SIZE) == 0)
    return 0;

  sdy_story_build_on_frame(story);

  const SdyMention parts = draw_shares(story, reason, of_patches, &total);
  if (total > reason->needed)
    story->frame->count.n_terms = 0;
  sdy_story_count(story, of_patches, total);
  sdy_story_count(story, of_band, reason->needed);
  sdy_story_say(
      story, &parts, NULL,
      reason->at_least
          ? ngettext(
                "<1>These squares</1> must hold at least %d duck, as there is too little room elsewhere in their patch.",
                "<1>These squares</1> must hold at least %d ducks, as there is too little room elsewhere in each patch.",
                total)
          : ngettext(
                "<1>These squares</1> can supply only %d duck: any more would touch, or overfill a patch.",
                "<1>These squares</1> can supply only %d ducks: any more would touch, or overfill a patch.",
                total),
      total);
  return total;
}

void
sdy_tell_overlap(SdyStory *story, const SdyStep *step)
{
  const SdyReason *reason = &step->reason;
  const int rest = reason->needed - tell_shares(story, reason);

  sdy_story_build_on_frame(story);
  sdy_story_erase_outlines(story, SDY_OUTLINE_AT_MOST);
  sdy_story_erase_outlines(story, SDY_OUTLINE_AT_LEAST);

  const SdyMention patch =
      sdy_story_outline_units(story, SDY_OUTLINE_PLACE, sdy_units_of(reason->other));
  if (reason->at_least && reason->whole_quota) {
    sdy_story_say(story, &patch, NULL, _("That leaves no room there for <1>this patch</1>."));
    return;
  }
  if (reason->at_least)
    sdy_story_say(story, &patch, NULL,
                  ngettext("That leaves room there for only %d duck of <1>this patch</1>.",
                           "That leaves room there for only %d ducks of <1>this patch</1>.", rest),
                  rest);
  else
    sdy_story_say(story, &patch, NULL, _("Only <1>this patch</1> can make up the number."));

  const SdyMention part =
      sdy_story_outline(story, SDY_OUTLINE_AT_LEAST, &step->evidence, reason->quota);
  sdy_story_say(story, &part, NULL,
                /* Translators: “it” is a patch. */
                ngettext("So it must put at least %d duck in <1>this part</1>.",
                         "So it must put at least %d ducks in <1>this part</1>.", reason->quota),
                reason->quota);
}

void
sdy_tell_imbalance(SdyStory *story, const SdyStep *step)
{
  tell_shares(story, &step->reason);
  sdy_story_say(story, NULL, NULL, "%s",
                /* Translators: about a number of ducks. */
                step->reason.at_least ? _("That is too many.") : _("That is too few."));
}
