#include "sdy-check.h"

#include "sdy-solver.h"

#include <glib/gi18n.h>

typedef struct {
  SdyPond *pond;
  SdyMarkings *markings;
  SdyChecked checked;
  SdyCheck answer;
} Question;

static void
question_free(gpointer data)
{
  Question *question = data;

  sdy_pond_unref(question->pond);
  sdy_markings_unref(question->markings);
  g_free(question);
}

static gboolean
notes_hold(const SdyPosition *position, const SdySquareSet *solution)
{
  SDY_FOR_EACH_NOTE (note, position) {
    if (!sdy_count_is_met_by(note, solution))
      return FALSE;
  }
  return TRUE;
}

static void
check(gpointer data, GCancellable *cancellable)
{
  Question *question = data;
  const SdyPosition *position = question->markings->position;
  const SdySolveOptions options = { 2, SDY_BUDGET_NORMAL, sdy_position_get_duck_set(position),
                                    sdy_position_get_crosses(position) };
  const SdySolveResult found = sdy_solve(question->pond, &options, cancellable);

  if (found.count == 0)
    question->answer = found.complete ? SDY_CHECK_WRONG_MARK : SDY_CHECK_UNKNOWN;
  else if (found.count == 1 && found.complete && !notes_hold(position, &found.first))
    question->answer = SDY_CHECK_WRONG_NOTE;
  else
    question->answer = SDY_CHECK_SOUND;
}

static void
give_answer(gpointer owner, gpointer data)
{
  const Question *question = data;

  question->checked(owner, question->answer);
}

void
sdy_check_start(SdyJob **slot, SdyGame *game, SdyChecked checked, gpointer owner)
{
  static const SdyJobKind kind = { check, give_answer, question_free };
  const Question question = { sdy_pond_ref(sdy_game_get_pond(game)),
                              sdy_markings_ref(sdy_game_get_markings(game)), checked };

  sdy_game_get_help(game)->checks++;
  sdy_job_start(slot, &kind, owner, g_memdup2(&question, sizeof question));
}

const char *
sdy_say_check(SdyCheck check)
{
  switch (check) {
  case SDY_CHECK_SOUND:
    return _("All is well so far.");
  case SDY_CHECK_WRONG_MARK:
    return _("A duck or a cross is wrong somewhere.");
  case SDY_CHECK_WRONG_NOTE:
    return _("Your ducks and crosses are right, but a note is wrong.");
  default:
    return _("This pond takes too long to check.");
  }
}
