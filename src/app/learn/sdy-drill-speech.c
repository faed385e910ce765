#include "sdy-drill-speech.h"

#include "sdy-numbering.h"

#include <glib/gi18n.h>

static void
tell_right(SdyTeacherCard *card, SdySpeech *speech, guint passed)
{
  const guint left = SDY_DRILLS_TO_PASS - MIN(passed, SDY_DRILLS_TO_PASS);
  g_autofree char *to_go =
      g_strdup_printf(ngettext("Find %u more at the first try to pass the lesson.",
                               "Find %u more at the first try to pass the lesson.", left),
                      left);

  speech->pose = SDY_POSE_GLAD;
  speech->title = _("Well Spotted!");
  speech->text = left > 0 ? to_go : _("You have passed this lesson. The drills never run out.");
  speech->main = (SdyOffer){ _("Next Drill"), "lesson.next-drill" };
  speech->other = left > 0 ? (SdyOffer){ _("See Why"), "lesson.reason" }
                           : (SdyOffer){ _("Next Lesson"), "lesson.next-lesson" };
  sdy_teacher_card_say(card, speech);
}

void
sdy_teacher_card_tell_drill(SdyTeacherCard *card, SdyStudy *study, guint passed)
{
  const SdyDrill *drill = sdy_study_get_drill(study);
  SdyDrillMove move;
  const SdyDrillJudgement *judgement = sdy_study_get_judgement(study, &move);
  g_autofree char *place =
      judgement != NULL ? g_strdup_printf(_("Row %d, column %d"), sdy_line_number(move.square.row),
                                          sdy_line_number(move.square.col))
                        : NULL;
  SdySpeech speech = { SDY_POSE_ASLEEP, _("Thinking…"),
                       .progress = MIN(1, (double) passed / SDY_DRILLS_TO_PASS) };

  if (judgement != NULL && judgement->verdict == SDY_DRILL_RIGHT) {
    tell_right(card, &speech, passed);
    return;
  }
  if (drill != NULL) {
    speech.pose = SDY_POSE_CALM;
    speech.title = drill->mark == SDY_MARK_DUCK ? _("Click Where a Duck Must Go")
                                                : _("Click Where No Duck Can Go");
    speech.text = judgement != NULL ? judgement->text : drill->prompt;
    speech.spoken =
        place != NULL ? place : _("The arrow keys move, Space answers, and H shows the answer.");
    speech.other = (SdyOffer){ _("Show Me"), "lesson.answer" };
  }
  if (judgement != NULL && judgement->verdict != SDY_DRILL_SETTLED) {
    speech.pose = SDY_POSE_GLARING;
    speech.title = judgement->verdict == SDY_DRILL_WRONG ? _("Not There") : _("Not Yet");
    if (judgement->reason != NULL)
      speech.main = (SdyOffer){ _("See Why"), "lesson.reason" };
  }
  sdy_teacher_card_say(card, &speech);
}
