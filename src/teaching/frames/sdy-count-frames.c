/* The frames of the steps that count the ducks that are needed against the room for them. */
#include "sdy-technique-frames.h"
#include "sdy-unit-frames.h"

#include <glib/gi18n.h>

static gboolean
has_room(const SdyStep *step)
{
  return sdy_units_count(step->room.units) + step->room.n_notes > 0;
}

static gboolean
has_rest(const SdyStep *step)
{
  return step->rest.ducks > 0;
}

static gboolean
gives_at_least(const SdyStep *step)
{
  return step->part.least > 0;
}

/* The groups are 2 × 2 blocks, which cover the squares that need ducks and some of their
 * neighbours. */
static gboolean
lays_blocks(const SdyStep *step)
{
  return !gives_at_least(step) && !sdy_set_is_within(&step->rest.squares, &step->evidence);
}

static SdyMention
mention_needs(const SdyStep *step)
{
  return (SdyMention){ SDY_CHIP_NEEDS, step->evidence, step->needs.units };
}

static void
tell_needs(SdyStory *story, const SdyStep *step)
{
  sdy_story_new_frame(story);

  const SdyMention needs = sdy_story_outline_side(story, SDY_OUTLINE_NEEDS, &step->needs);
  sdy_story_count(story, SDY_TERM_NEEDS, step->needs.ducks);
  sdy_tell_needs(story, &needs, step->needs.ducks);
}

static SdyMention
outline_room(SdyStory *story, const SdyStep *step)
{
  sdy_story_count(story, SDY_TERM_ROOM, step->room.ducks);
  return sdy_story_outline_side(story, SDY_OUTLINE_ROOM, &step->room);
}

/* The open squares all lie in the room. On the way to a dead end, that takes one frame. */
static SdyMention
tell_room_that_holds_all(SdyStory *story, const SdyStep *step)
{
  const SdyMention needs = mention_needs(step);

  if (!story->is_following) {
    sdy_story_say(story, NULL, NULL, _("Notice where all the open squares lie."));
    sdy_story_build_on_frame(story);
  }

  const SdyMention room = outline_room(story, step);
  sdy_tell_lie_within(story, &needs, &room, step->room.ducks);
  return room;
}

/* Ends the first frame, and returns the room, if there is any. */
static SdyMention
tell_what_to_notice(SdyStory *story, const SdyStep *step)
{
  SdyMention room = { 0 };

  if (has_room(step)) {
    room = outline_room(story, step);
    sdy_tell_takes_only(story, &room, step->room.ducks);
  }
  if (!story->is_following)
    sdy_story_say(
        story, NULL, NULL, "%s",
        has_room(step) ? _("Count how many fit outside the overlap.")
        : lays_blocks(step)
            ? _("Cover the open squares with 2 × 2 blocks, and see what else those cover.")
        : has_rest(step) ? _("Notice a part where only so many fit.")
                         : _("They touch, so take them as one shape."));
  sdy_story_build_on_frame(story);
  return room;
}

static void
tell_rest(SdyStory *story, const SdyStep *step)
{
  const SdyMention rest = sdy_story_outline_room(story, &step->rest, FALSE);
  const int ducks = step->rest.ducks;

  sdy_story_count(story, SDY_TERM_ROOM, ducks);
  if (lays_blocks(step))
    sdy_story_say(
        story, &rest, NULL,
        has_room(step)
            ? ngettext(
                  "The needed ducks can also go in <1>%d block</1>, which holds one at most.",
                  "The needed ducks can also go in <1>%d blocks</1>, which hold one each at most.",
                  ducks)
            : ngettext("They are covered by <1>%d block</1>, which holds one duck at most.",
                       "They are covered by <1>%d blocks</1>, which hold one duck each at most.",
                       ducks),
        ducks);
  else if (sdy_set_count(&rest.squares) == 1)
    sdy_story_say(story, &rest, NULL, _("<1>This square</1> can hold one more."));
  else
    sdy_story_say(
        story, &rest, NULL,
        has_room(step) && !gives_at_least(step)
            ? ngettext(
                  "Only %d of the needed ducks fits <1>outside the overlap</1> without touching.",
                  "Only %d of the needed ducks fit <1>outside the overlap</1> without touching.",
                  ducks)
            : ngettext("Only %d fits on <1>these squares</1> without touching.",
                       "Only %d fit on <1>these squares</1> without touching.", ducks),
        ducks);
}

static void
tell_at_least(SdyStory *story, const SdyStep *step, const SdyMention *room)
{
  const int ducks = step->part.least;
  const int supplied = step->needs.ducks - ducks;
  const SdyMention part = sdy_story_outline(story, SDY_OUTLINE_NEW_NOTE, &step->part.squares,
                                            sdy_badge_for(ducks, SDY_NO_LIMIT));

  if (has_room(step))
    sdy_story_say(story, room, NULL,
                  has_rest(step)
                      /* Translators: both are numbers of ducks. */
                      ? ngettext("Those and <1>the dashed area</1> supply at most %d of the %d.",
                                 "Those and <1>the dashed area</1> supply at most %d of the %d.",
                                 supplied)
                      /* Translators: both are numbers of ducks. */
                      : ngettext("<1>The dashed area</1> supplies at most %d of the %d.",
                                 "<1>The dashed area</1> supplies at most %d of the %d.", supplied),
                  supplied, step->needs.ducks);
  sdy_story_say(story, &part, NULL,
                ngettext("So <1>this part</1> must hold at least %d duck.",
                         "So <1>this part</1> must hold at least %d ducks.", ducks),
                ducks);
  if (step->form == SDY_FORM_NOTE)
    return;

  g_autoptr(GArray) place = g_array_new(FALSE, FALSE, sizeof(SdyFrameOutline));
  g_array_append_val(place, g_array_index(story->frame->outlines, SdyFrameOutline,
                                          story->frame->outlines->len - 1));
  sdy_tell_cases(story, step, place);
}

/* How much of the room the needed ducks use. */
static void
tell_room_used(SdyStory *story, const SdyStep *step, const SdyMention *room)
{
  const SdyMention needs = mention_needs(step);
  const int places = step->room.ducks + step->rest.ducks;
  const int inside = step->needs.ducks - step->rest.ducks;

  if (lays_blocks(step))
    sdy_story_say(story, &needs, NULL,
                  /* Translators: both are numbers of ducks. */
                  ngettext("That makes room for %d, and <1>the needed ducks</1> take %d of it.",
                           "That makes room for %d, and <1>the needed ducks</1> take %d of it.",
                           places),
                  places, step->needs.ducks);
  else
    sdy_story_say(story, room, NULL,
                  ngettext("So %d must go <1>inside the dashed line</1>.",
                           "So %d must go <1>inside the dashed line</1>.", inside),
                  inside);
}

static void
tell_at_most(SdyStory *story, const SdyStep *step)
{
  const SdyMention part = sdy_story_outline(story, SDY_OUTLINE_NEW_NOTE, &step->part.squares,
                                            sdy_badge_for(0, step->part.most));

  sdy_story_say(story, &part, NULL,
                ngettext("That leaves at most %d duck for <1>these other squares</1>.",
                         "That leaves at most %d ducks for <1>these other squares</1>.",
                         step->part.most),
                step->part.most);
}

/* With no room to spare each group holds a duck, so a tally also crosses what would share a block
 * with one. */
static void
tell_crosses_by_groups(SdyStory *story, const SdyStep *step, const SdySquareSet *squares)
{
  const SdySquareSet told = story->frame->crosses;

  sdy_story_new_frame(story);
  story->frame->crosses = told;
  sdy_tell_emptied_groups(story, &step->rest, squares, FALSE);
}

static void
tell_crosses(SdyStory *story, const SdyStep *step, const SdyMention *room)
{
  if (story->is_following) {
    const SdyMention crosses = sdy_story_suppose_crosses(story, &step->crosses);

    /* Translators: of a row, column or patch; “out” means that no duck can go there. */
    sdy_story_say(story, &crosses, NULL, _("<1>The rest</1> is out."));
    return;
  }

  const SdySquareSet spare = sdy_set_without(&room->squares, &step->evidence);
  const SdySquareSet left =
      step->blocks != NULL ? sdy_set_both(&step->crosses, &spare) : step->crosses;
  const SdySquareSet others = sdy_set_without(&step->crosses, &left);
  const SdyMention crosses = sdy_story_conclude(story, NULL, &left);
  sdy_story_say(story, &crosses, NULL,
                ngettext("That uses up the room, so cross out <1>this square</1>.",
                         "That uses up the room, so cross out <1>these squares</1>.",
                         sdy_set_count(&left)));
  if (!sdy_set_is_empty(&others))
    tell_crosses_by_groups(story, step, &others);
}

/* A note that has all its ducks, or too many. */
static void
tell_full_note(SdyStory *story, const SdyStep *step)
{
  sdy_story_new_frame(story);
  if (sdy_technique_is_contradiction(step->technique)) {
    const SdyMention note =
        sdy_story_outline(story, SDY_OUTLINE_TROUBLE, &step->room.notes[0].squares, SDY_NO_BADGE);

    sdy_story_say(story, &note, NULL, _("But now <1>this note</1> has too many ducks."));
    return;
  }

  const SdyMention note = sdy_story_outline_side(story, SDY_OUTLINE_PLACE, &step->room);
  sdy_tell_is_full(story, &note);
  if (!story->is_following)
    sdy_story_build_on_frame(story);
  tell_crosses(story, step, &note);
}

void
sdy_tell_count(SdyStory *story, const SdyStep *step)
{
  if (step->needs.ducks == 0 && step->room.n_notes == 1 && step->room.ducks <= 0) {
    tell_full_note(story, step);
    return;
  }

  tell_needs(story, step);

  const SdyMention room = has_room(step) && !has_rest(step) && !gives_at_least(step)
                              ? tell_room_that_holds_all(story, step)
                              : tell_what_to_notice(story, step);
  if (has_rest(step))
    tell_rest(story, step);

  if (sdy_technique_is_contradiction(step->technique)) {
    sdy_story_say(story, NULL, NULL, _("That is too little."));
  } else if (gives_at_least(step)) {
    if (has_rest(step) && has_room(step))
      sdy_story_build_on_frame(story);
    tell_at_least(story, step, &room);
  } else {
    if (has_rest(step) && !story->is_following) {
      sdy_story_build_on_frame(story);
      tell_room_used(story, step, &room);
    }
    if (step->form == SDY_FORM_NOTE)
      tell_at_most(story, step);
    else
      tell_crosses(story, step, &room);
  }
}
