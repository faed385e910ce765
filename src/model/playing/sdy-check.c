#include "sdy-check.h"

#include "sdy-solver.h"

#include <glib/gi18n.h>

typedef struct {
  SdyPond *pond;
  SdyMarkings *markings;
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
check(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  const SdyPosition *position = question->markings->position;
  const SdySolveOptions options = { 2, SDY_BUDGET_NORMAL, sdy_position_get_duck_set(position),
                                    sdy_position_get_crosses(position) };
  const SdySolveResult found = sdy_solve(question->pond, &options, cancellable);

  if (found.count == 0)
    g_task_return_int(task, found.complete ? SDY_CHECK_WRONG_MARK : SDY_CHECK_UNKNOWN);
  else if (found.count == 1 && found.complete && !notes_hold(position, &found.first))
    g_task_return_int(task, SDY_CHECK_WRONG_NOTE);
  else
    g_task_return_int(task, SDY_CHECK_SOUND);
}

void
sdy_check_async(SdyGame *game, GCancellable *cancellable, GAsyncReadyCallback callback,
                gpointer data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  const Question question = { sdy_pond_ref(sdy_game_get_pond(game)),
                              sdy_markings_ref(sdy_game_get_markings(game)) };

  sdy_game_get_help(game)->checks++;
  g_task_set_task_data(task, g_memdup2(&question, sizeof question), question_free);
  g_task_run_in_thread(task, check);
}

SdyCheck
sdy_check_finish(GAsyncResult *result)
{
  const gssize answer = g_task_propagate_int(G_TASK(result), NULL);

  return answer < 0 ? SDY_CHECK_CANCELLED : (SdyCheck) answer;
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
