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

static SdyUnits
units_of_patch(int patch)
{
  return sdy_units_of((SdyUnitSet){ SDY_UNIT_PATCH, 1U << patch });
}

/* Draws the room outside the band of each patch that must put some of its ducks inside. */
static SdyMention
draw_room_outside(SdyStory *story, const SdyReason *reason, const SdySquareSet *band)
{
  SdyMention mention = { SDY_CHIP_GROUP };

  for (int patch = 0; patch < sdy_pond_get_size(story->pond); patch++) {
    if (reason->shares[patch] == 0)
      continue;

    const int room = sdy_story_count_lacking(story, units_of_patch(patch)) - reason->shares[patch];
    const SdySquareSet outside = get_open_part(story, patch, band, FALSE);

    if (room > 0) {
      outline_limit(story, &outside, room);
      sdy_set_unite(&mention.squares, &outside);
    }
  }
  return mention;
}

/* Draws the part of each patch in the band with its share, and counts the shares. Nothing is
 * shaded, so that the colours tell the patches apart. */
static SdyMention
draw_shares(SdyStory *story, const SdyReason *reason, const SdySquareSet *band)
{
  SdyMention mention = { SDY_CHIP_GROUP };

  for (int patch = 0; patch < sdy_pond_get_size(story->pond); patch++) {
    const int share = reason->shares[patch];

    if (share == 0)
      continue;

    const SdySquareSet inside = get_open_part(story, patch, band, TRUE);
    const SdySquareSet whole = sdy_story_get_squares(story, units_of_patch(patch));

    sdy_set_unite(&mention.squares, &inside);
    sdy_story_light(story, &whole);
    sdy_story_count(story, reason->at_least ? SDY_SHADE_NEEDS : SDY_SHADE_ROOM, share);
    if (reason->at_least)
      sdy_story_outline(story, SDY_OUTLINE_AT_LEAST, &inside, share);
    else if (share == sdy_story_count_lacking(story, units_of_patch(patch)))
      sdy_story_outline(story, SDY_OUTLINE_AT_MOST, &inside, share);
    else
      outline_limit(story, &inside, share);
  }
  return mention;
}

static SdyMention
tell_band(SdyStory *story, const SdyReason *reason)
{
  const SdyShade shade = reason->at_least ? SDY_SHADE_ROOM : SDY_SHADE_NEEDS;

  sdy_story_new_frame(story);

  const SdyMention band =
      sdy_story_outline_units(story, reason->at_least ? SDY_OUTLINE_ROOM : SDY_OUTLINE_NEEDS,
                              sdy_units_of(reason->subject));
  story->frame->shaded[shade] = (SdySquareSet){ 0 };
  sdy_story_count(story, shade, reason->needed);
  (reason->at_least ? sdy_tell_takes_only : sdy_tell_needs)(story, &band, reason->needed);
  return band;
}

/* Returns the squares that the shares lie in. */
static SdySquareSet
tell_shares(SdyStory *story, const SdyReason *reason)
{
  const SdyMention band = tell_band(story, reason);

  if (memcmp(reason->shares, (guint8[SDY_MAX_SIZE]){ 0 }, SDY_MAX_SIZE) == 0)
    return (SdySquareSet){ 0 };

  const SdyMention outside =
      reason->at_least ? draw_room_outside(story, reason, &band.squares) : (SdyMention){ 0 };
  if (!sdy_set_is_empty(&outside.squares))
    sdy_story_say(story, &outside, NULL,
                  /* Translators: outside some rows or columns. Squares there are marked “≤1”. */
                  _("Outside, some patches have only <1>the room that is marked</1>."));
  sdy_story_build_on_frame(story);
  sdy_story_erase_outlines(story, SDY_OUTLINE_AT_MOST);

  const SdyMention parts = draw_shares(story, reason, &band.squares);
  const int total = story->frame->count.terms[1].ducks;
  sdy_story_say(
      story, &parts, NULL,
      reason->at_least
          ? ngettext(
                "The ducks of a patch that do not fit outside must go inside. So <1>these squares</1> hold at least %d duck.",
                "The ducks of a patch that do not fit outside must go inside. So <1>these squares</1> hold at least %d ducks.",
                total)
          : ngettext(
                "<1>These squares</1> can supply only %d duck: any more would touch, or overfill a patch.",
                "<1>These squares</1> can supply only %d ducks: any more would touch, or overfill a patch.",
                total),
      total);
  return parts.squares;
}

void
sdy_tell_overlap(SdyStory *story, const SdyStep *step)
{
  const SdyReason *reason = &step->reason;
  const SdySquareSet shared = tell_shares(story, reason);
  const int rest = reason->needed - story->frame->count.terms[1].ducks;

  sdy_story_build_on_frame(story);
  sdy_story_shade(story, reason->at_least ? SDY_SHADE_NEEDS : SDY_SHADE_ROOM, &shared);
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
