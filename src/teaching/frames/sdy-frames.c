#include "sdy-frames.h"

#include "sdy-place-names.h"
#include "sdy-sentences.h"
#include "sdy-technique-frames.h"
#include "sdy-unit-frames.h"

#include <glib/gi18n.h>

static void
tell_crosses(SdyStory *story, const SdyStep *step)
{
  const SdyMention crosses = sdy_story_conclude(story, step);

  sdy_story_say(story, &crosses, NULL,
                ngettext("So cross out <1>this square</1>.", "So cross out <1>these squares</1>.",
                         sdy_set_count(&step->crosses)));
}

static void
tell_clear(SdyStory *story, const SdyStep *step)
{
  sdy_story_new_frame(story);
  sdy_story_light(story, &step->region);
  if (step->reason.subject.members != 0) {
    const SdyMention unit =
        sdy_story_outline_units(story, SDY_OUTLINE_PLACE, sdy_units_of(step->reason.subject));

    sdy_tell_is_full(story, &unit);
  } else {
    const SdyMention duck =
        sdy_story_outline(story, SDY_OUTLINE_PLACE, &step->evidence, SDY_NO_BADGE);

    sdy_story_say(
        story, &duck, NULL, "%s",
        sdy_pond_get_ducks(story->pond) == 1
            ? _("No other duck can touch <1>this duck</1>, or share its row, column or patch.")
            : _("No other duck can touch <1>this duck</1>, even at a corner."));
  }
  sdy_story_build_on_frame(story);
  tell_crosses(story, step);
}

static void
tell_reveal(SdyStory *story, const SdyStep *step)
{
  sdy_story_new_frame(story);

  const SdyMention row =
      sdy_story_outline_units(story, SDY_OUTLINE_PLACE, sdy_units_of(step->reason.subject));
  sdy_story_say(
      story, &row, NULL,
      _("No technique finds a next step here, but a duck in <1>this row</1> can be revealed."));
  sdy_story_build_on_frame(story);

  const SdyMention duck = sdy_story_conclude(story, step);
  sdy_story_say(story, &duck, NULL, _("A solution has a duck on <1>this square</1>."));
}

static void
tell_subject(SdyStory *story, const SdyStep *step, SdyOutlineRole role)
{
  sdy_story_new_frame(story);

  const SdyMention units = sdy_story_outline_units(story, role, sdy_units_of(step->reason.subject));
  sdy_tell_needs(story, &units, step->reason.needed);
}

/* What follows from the quota of an overlap. */
static void
tell_quota(SdyStory *story, const SdyStep *step, gboolean supposing)
{
  const SdyReason *reason = &step->reason;

  if (!reason->whole_quota && !supposing) {
    sdy_tell_lack_of_room(story, step, reason->quota);
    return;
  }

  if (!reason->whole_quota || !reason->at_least)
    sdy_story_build_on_frame(story);
  if (!reason->whole_quota) {
    sdy_tell_lack_of_room_briefly(story, step, reason->quota);
    return;
  }

  const SdyMention rest = supposing ? sdy_story_suppose_crosses(story, &step->crosses)
                                    : sdy_story_conclude(story, step);
  sdy_story_say(
      story, &rest, NULL, "%s",
      /* Translators: “its” and “it” are a patch. */
      reason->at_least
          ? _("So <1>its part there</1> stays empty.")
          : _("The patch needs no more than that, so <1>the rest of it</1> stays empty."));
}

/* There is no default case, so that the compiler names a new technique that lacks frames. */
static void
tell_reason(SdyStory *story, const SdyStep *step, gboolean supposing)
{
  switch (step->technique) {
  case SDY_TECHNIQUE_CLEAR:
    tell_clear(story, step);
    break;
  case SDY_TECHNIQUE_LAST_SQUARE:
  case SDY_TECHNIQUE_TIGHT_FIT:
  case SDY_TECHNIQUE_CROWDING:
  case SDY_TECHNIQUE_SQUEEZE:
    tell_subject(story, step, SDY_OUTLINE_PLACE);
    (supposing ? sdy_tell_lack_of_room_briefly : sdy_tell_lack_of_room)(story, step,
                                                                        step->reason.needed);
    break;
  case SDY_TECHNIQUE_CONFINED:
  case SDY_TECHNIQUE_PAIR:
  case SDY_TECHNIQUE_COUNTING:
    (supposing ? sdy_tell_count_briefly : sdy_tell_count)(story, step);
    break;
  case SDY_TECHNIQUE_OVERLAP:
    sdy_tell_overlap(story, step);
    tell_quota(story, step, supposing);
    break;
  case SDY_TECHNIQUE_TALLY:
    sdy_tell_tally(story, step);
    break;
  case SDY_TECHNIQUE_REVEAL:
    tell_reveal(story, step);
    break;
  case SDY_TECHNIQUE_NO_ROOM:
    tell_subject(story, step, SDY_OUTLINE_TROUBLE);
    sdy_tell_no_room(story, step);
    break;
  case SDY_TECHNIQUE_OUTNUMBERED:
    sdy_tell_count_briefly(story, step);
    break;
  case SDY_TECHNIQUE_IMBALANCE:
    sdy_tell_imbalance(story, step);
    break;
  case SDY_TECHNIQUE_WHAT_IF:
  case SDY_TECHNIQUE_DEEP_WHAT_IF:
    g_return_if_reached(); /* their consequences are told instead */
  }
}

/* Supposes the opposite of the one square that the step settles. */
static void
tell_supposition(SdyStory *story, const SdyStep *step)
{
  sdy_story_new_frame(story);
  if (!sdy_set_is_empty(&step->ducks)) {
    const SdyMention cross = sdy_story_suppose_crosses(story, &step->ducks);

    sdy_story_say(story, &cross, NULL, _("Suppose <1>this square</1> stayed empty."));
    return;
  }

  const SdyMention duck = sdy_story_suppose_duck(story, sdy_set_first_from(&step->crosses, 0, 0));
  const SdyMention ruled_out = sdy_story_show_ruled_out(story);

  sdy_story_say(story, &duck, NULL, _("Suppose <1>a duck</1> sat here."));
  sdy_tell_ruled_out(story, &ruled_out, TRUE);
}

static void
tell_consequences(SdyStory *story, const GPtrArray *steps)
{
  for (guint i = 0; i < steps->len; i++)
    tell_reason(story, g_ptr_array_index(steps, i), TRUE);
}

static void
tell_what_if(SdyStory *story, const SdyStep *step, const SdyPosition *position)
{
  tell_supposition(story, step);
  tell_consequences(story, step->consequences);
  sdy_story_stop_supposing(story, position);
  sdy_story_new_frame(story);

  const SdyMention cross = sdy_story_conclude(story, step);
  sdy_story_say(story, &cross, NULL,
                _("That is a dead end, so the first duck was wrong. Cross out <1>its square</1>."));
}

static void
tell_no_solution(SdyStory *story, const SdyStep *step)
{
  if (step->consequences != NULL)
    tell_consequences(story, step->consequences);
  else
    tell_reason(story, step, FALSE);
  sdy_story_build_on_frame(story);
  sdy_story_say(story, NULL, NULL, _("So this pond has no solution."));
}

GPtrArray *
sdy_frames_for_step(const SdyPond *pond, const SdyPosition *position, const SdyStep *step)
{
  SdyStory story;

  sdy_story_begin(&story, pond, position);
  if (step->tally != NULL && step->tally->supposes)
    tell_supposition(&story, step);

  if (sdy_technique_is_contradiction(step->technique))
    tell_no_solution(&story, step);
  else if (step->consequences != NULL)
    tell_what_if(&story, step, position);
  else
    tell_reason(&story, step, FALSE);
  return sdy_story_end(&story);
}

char *
sdy_say_step(const SdyPond *pond, const SdyPosition *position, const SdyStep *step)
{
  g_autoptr(GPtrArray) frames = sdy_frames_for_step(pond, position, step);
  char *text = g_strdup("");

  for (guint i = 0; i < frames->len; i++) {
    g_autofree char *before = text;

    text = sdy_join_sentences(before, ((const SdyFrame *) frames->pdata[i])->spoken);
  }
  return text;
}

static void
tell_mistake(SdyStory *story, const SdyHint *hint)
{
  const SdyMention wrong =
      sdy_story_outline(story, SDY_OUTLINE_TROUBLE, &hint->wrong, SDY_NO_BADGE);
  const int count = sdy_set_count(&hint->wrong);

  sdy_story_say(story, &wrong, NULL,
                hint->only_together
                    /* Translators: a mark is a duck or a cross. */
                    ? ngettext("No solution has <1>this mark</1> along with your other marks.",
                               "No solution has <1>these marks</1> along with your other marks.",
                               count)
                    /* Translators: a mark is a duck or a cross. */
                    : ngettext("No solution has <1>this mark</1>.",
                               "No solution has <1>these marks</1>.", count));
}

GPtrArray *
sdy_frames_for_hint(const SdyPond *pond, const SdyPosition *position, const SdyHint *hint)
{
  SdyStory story;

  if (hint->kind == SDY_HINT_STEP)
    return sdy_frames_for_step(pond, position, hint->step);

  sdy_story_begin(&story, pond, position);
  sdy_story_new_frame(&story);
  if (hint->kind == SDY_HINT_MISTAKE)
    tell_mistake(&story, hint);
  else
    sdy_story_say(&story, NULL, NULL, "%s",
                  hint->kind == SDY_HINT_SOLVED ? sdy_say_solved()
                  : hint->kind == SDY_HINT_NO_SOLUTION
                      ? _("This pond has no solution, so there is no right move.")
                      : _("No hint could be found in reasonable time."));
  return sdy_story_end(&story);
}
