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

static const char *
say_what_to_notice(const SdyStep *step)
{
  const gboolean has_rest = step->rest.ducks > 0;

  if (gives_at_least(step) && !has_room(step))
    return has_rest ? _("Notice a part where only so many fit.")
                    : _("They touch, so take them as one shape.");
  if (gives_at_least(step))
    return step->needs.units.of_kind[SDY_UNIT_PATCH] == 0 &&
                   step->room.units.of_kind[SDY_UNIT_PATCH] != 0
               ? _("Count how many each patch can supply.")
               : _("Look for an overlapping area that can take only some of them.");
  if (lays_blocks(step))
    return _("Cover the open squares with 2 × 2 blocks, and see what else those cover.");
  return has_rest ? _("Notice where most of the open squares lie.")
                  : _("Notice where all the open squares lie.");
}

static void
tell_needs(SdyStory *story, const SdyStep *step)
{
  sdy_story_new_frame(story);

  const SdyMention needs = sdy_story_outline_side(story, SDY_OUTLINE_NEEDS, &step->needs);
  sdy_story_count(story, SDY_TERM_NEEDS, step->needs.ducks);
  sdy_tell_needs(story, &needs, step->needs.ducks);
}

/* On the way to a dead end, a frame has no words to spare for what to notice. */
static void
go_on_from_needs(SdyStory *story, const SdyStep *step)
{
  if (!story->is_following)
    sdy_story_say(story, NULL, NULL, "%s", say_what_to_notice(step));
  if (!story->is_following || step->rest.ducks > 0 || gives_at_least(step))
    sdy_story_build_on_frame(story);
}

static void
tell_room(SdyStory *story, const SdyStep *step, gboolean holds_all)
{
  const SdyMention room = sdy_story_outline_side(story, SDY_OUTLINE_ROOM, &step->room);

  sdy_story_count(story, SDY_TERM_ROOM, step->room.ducks);
  if (holds_all)
    sdy_tell_lie_within(story, &(SdyMention){ SDY_CHIP_NEEDS, step->evidence, step->needs.units },
                        &room, step->room.ducks);
  else
    sdy_tell_takes_only(story, &room, step->room.ducks);
}

static void
tell_rest(SdyStory *story, const SdyStep *step)
{
  const SdyMention rest = sdy_story_outline_room(story, &step->rest, FALSE);
  const int ducks = step->rest.ducks;

  sdy_story_count(story, SDY_TERM_ROOM, ducks);
  sdy_story_say(story, &rest, NULL,
                lays_blocks(step)
                    ? ngettext("<1>%d block</1> of one duck at most completes the cover.",
                               "<1>%d blocks</1> of one duck at most complete the cover.", ducks)
                : has_room(step)
                    ? ngettext("Only %d more fits <1>outside</1> without touching.",
                               "Only %d more fit <1>outside</1> without touching.", ducks)
                    : ngettext("Only %d fits on <1>these squares</1> without touching.",
                               "Only %d fit on <1>these squares</1> without touching.", ducks),
                ducks);
}

static void
tell_at_least(SdyStory *story, const SdyStep *step)
{
  const int ducks = step->part.least;
  const gboolean is_note = step->form == SDY_FORM_NOTE;
  const SdyMention part =
      sdy_story_outline(story, is_note ? SDY_OUTLINE_NEW_NOTE : SDY_OUTLINE_PLACE,
                        &step->part.squares, sdy_badge_for(ducks, SDY_NO_LIMIT));

  sdy_story_say(story, &part, NULL,
                ngettext("So <1>this part</1> must hold at least %d duck.",
                         "So <1>this part</1> must hold at least %d ducks.", ducks),
                ducks);
  if (is_note)
    return;

  g_autoptr(GArray) place = g_array_new(FALSE, FALSE, sizeof(SdyFrameOutline));
  g_array_append_val(place, g_array_index(story->frame->outlines, SdyFrameOutline,
                                          story->frame->outlines->len - 1));
  sdy_tell_cases(story, step, place);
}

static void
tell_at_most(SdyStory *story, const SdyStep *step)
{
  const SdyMention part = sdy_story_outline(story, SDY_OUTLINE_NEW_NOTE, &step->part.squares,
                                            sdy_badge_for(0, step->part.most));

  sdy_story_say(story, &part, NULL,
                ngettext("That leaves at most %d duck for <1>the other squares</1>.",
                         "That leaves at most %d ducks for <1>the other squares</1>.",
                         step->part.most),
                step->part.most);
}

static void
tell_crosses(SdyStory *story, const SdyStep *step)
{
  if (story->is_following) {
    const SdyMention crosses = sdy_story_suppose_crosses(story, &step->crosses);

    /* Translators: of a row, column or patch; “out” means that no duck can go there. */
    sdy_story_say(story, &crosses, NULL, _("<1>The rest</1> is out."));
    return;
  }

  const SdyMention crosses = sdy_story_conclude(story, NULL, &step->crosses);
  sdy_story_say(story, &crosses, NULL,
                ngettext("That uses up the room, so cross out <1>this square</1>.",
                         "That uses up the room, so cross out <1>these squares</1>.",
                         sdy_set_count(&step->crosses)));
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
  tell_crosses(story, step);
}

/* Each frame has two short sentences, so the conclusion may need a frame of its own. */
void
sdy_tell_count(SdyStory *story, const SdyStep *step)
{
  const gboolean has_rest = step->rest.ducks > 0;

  if (step->needs.ducks == 0 && step->room.n_notes == 1 && step->room.ducks <= 0) {
    tell_full_note(story, step);
    return;
  }

  tell_needs(story, step);
  go_on_from_needs(story, step);
  if (has_room(step))
    tell_room(story, step, !has_rest && !gives_at_least(step));
  if (has_rest)
    tell_rest(story, step);
  if (sdy_technique_is_contradiction(step->technique)) {
    sdy_story_say(story, NULL, NULL, _("That is too little."));
    return;
  }

  if (has_rest && (gives_at_least(step) ? has_room(step) : !story->is_following))
    sdy_story_build_on_frame(story);
  if (gives_at_least(step)) {
    tell_at_least(story, step);
    return;
  }
  if (has_rest && !story->is_following)
    sdy_story_say(story, &(SdyMention){ SDY_CHIP_NEEDS, step->evidence, step->needs.units }, NULL,
                  /* Translators: both are numbers of ducks. */
                  ngettext("Of the room for %d, <1>these squares</1> must take %d.",
                           "Of the room for %d, <1>these squares</1> must take %d.",
                           step->room.ducks + step->rest.ducks),
                  step->room.ducks + step->rest.ducks, step->needs.ducks);
  (step->form == SDY_FORM_NOTE ? tell_at_most : tell_crosses)(story, step);
}
