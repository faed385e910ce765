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

/* `wrong` is the answer when no solution has the marks and the first `n_notes` notes. */
static SdyCheck
search(const Question *question, int n_notes, SdyCheck wrong, GCancellable *cancellable)
{
  const SdyPosition *position = question->markings->position;
  const SdySolveOptions options = { 1,
                                    SDY_BUDGET_NORMAL,
                                    sdy_position_get_duck_set(position),
                                    sdy_position_get_crosses(position),
                                    .notes = sdy_position_get_notes(position),
                                    .n_notes = n_notes };
  const SdySolveResult found = sdy_solve(question->pond, &options, cancellable);

  if (found.count > 0)
    return SDY_CHECK_SOUND;
  return found.complete ? wrong : SDY_CHECK_UNKNOWN;
}

static void
check(gpointer data, GCancellable *cancellable)
{
  Question *question = data;
  const int n_notes = sdy_position_get_n_notes(question->markings->position);

  question->answer = search(question, 0, SDY_CHECK_WRONG_MARK, cancellable);
  if (question->answer == SDY_CHECK_SOUND && n_notes > 0)
    question->answer = search(question, n_notes, SDY_CHECK_WRONG_NOTE, cancellable);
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
