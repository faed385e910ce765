#include "sdy-hint.h"

#include "sdy-deduce.h"
#include "sdy-mistakes.h"
#include "sdy-next-step.h"
#include "sdy-referee.h"
#include "sdy-solver.h"

static SdySolveResult
solve_from(const SdyPond *pond, const SdyPosition *position, guint64 budget,
           GCancellable *cancellable)
{
  const SdySolveOptions options = {
    .limit = 1,
    .budget = budget,
    .ducks = sdy_position_get_duck_set(position),
    .crosses = sdy_position_get_crosses(position),
  };

  return sdy_solve(pond, &options, cancellable);
}

/* What-ifs are slow on large ponds, so the other techniques get the first try. Tallies
 * are slower still, and are left out. */
static SdyMarksVerdict
judge_by_logic(const SdyPond *pond, const SdyPosition *position, GCancellable *cancellable)
{
  SdyMarksVerdict verdict = SDY_MARKS_UNDECIDED;

  for (SdyDifficulty ceiling = SDY_DIFFICULTY_HARD;
       ceiling <= SDY_DIFFICULTY_EXPERT && verdict == SDY_MARKS_UNDECIDED; ceiling++) {
    const SdyTechniqueSet techniques =
        sdy_techniques_up_to_grade(SDY_TECHNIQUES_QUICK, ceiling, sdy_pond_get_ducks(pond));
    const SdyDeduction deduction = sdy_deduce(pond, techniques, cancellable);

    verdict = sdy_judge_by_logic(&deduction, position);
  }
  return verdict;
}

/* Takes `step`, which may be NULL. From sound marks, a contradiction is the pond's own fault. */
static gboolean
offer_step(SdyHint *hint, SdyStep *step)
{
  if (step == NULL)
    return FALSE;
  if (sdy_technique_is_contradiction(step->technique)) {
    hint->kind = SDY_HINT_NO_SOLUTION;
    sdy_step_free(step);
  } else {
    hint->kind = SDY_HINT_STEP;
    hint->step = step;
  }
  return TRUE;
}

static void
offer_mistakes(const SdyPond *pond, const GPtrArray *positions, SdyHint *hint,
               GCancellable *cancellable)
{
  SdyMistakes mistakes;

  if (!sdy_find_mistakes(pond, positions, &mistakes, cancellable)) {
    hint->kind = SDY_HINT_NO_SOLUTION;
    return;
  }
  hint->kind = sdy_set_is_empty(&mistakes.wrong) ? SDY_HINT_UNKNOWN : SDY_HINT_MISTAKE;
  hint->wrong = mistakes.wrong;
  hint->last_sound = mistakes.last_sound;
  hint->only_together = mistakes.only_together;
}

/* On the largest ponds a search takes seconds, so it goes on only when logic has no answer. */
static void
fill_hint(const SdyPond *pond, const GPtrArray *positions, gboolean auto_crosses, SdyHint *hint,
          GCancellable *cancellable)
{
  const SdyPosition *present = g_ptr_array_index(positions, positions->len - 1);
  const SdyStepQuery query = { SDY_TECHNIQUES_ALL &
                               ~(auto_crosses ? SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_CLEAR) : 0) };
  SdySolveResult result = solve_from(pond, present, SDY_BUDGET_QUICK, cancellable);
  const SdyMarksVerdict verdict = result.count > 0  ? SDY_MARKS_SOUND
                                  : result.complete ? SDY_MARKS_WRONG
                                                    : judge_by_logic(pond, present, cancellable);

  if (verdict == SDY_MARKS_SOUND &&
      offer_step(hint, sdy_find_step(pond, present, &query, cancellable)))
    return;
  if (verdict != SDY_MARKS_WRONG && result.count == 0)
    result = solve_from(pond, present, SDY_BUDGET_NORMAL, cancellable);

  if (result.count > 0) {
    SdyStep *step =
        verdict == SDY_MARKS_SOUND ? NULL : sdy_find_step(pond, present, &query, cancellable);

    offer_step(hint, step != NULL ? step : sdy_reveal_duck(pond, present, &result.first));
  } else if (result.complete || verdict == SDY_MARKS_WRONG) {
    offer_mistakes(pond, positions, hint, cancellable);
  }
}

SdyHint *
sdy_find_hint(const SdyPond *pond, const GPtrArray *positions, gboolean auto_crosses,
              GCancellable *cancellable)
{
  static const SdyHint unknown = { .kind = SDY_HINT_UNKNOWN, .last_sound = -1 };

  g_return_val_if_fail(positions->len > 0, NULL);

  SdyHint *hint = g_memdup2(&unknown, sizeof unknown);
  if (sdy_is_solved(pond, g_ptr_array_index(positions, positions->len - 1)))
    hint->kind = SDY_HINT_SOLVED;
  else
    fill_hint(pond, positions, auto_crosses, hint, cancellable);

  /* A cancelled search may have passed over an easier step, or a mistake. */
  if (g_cancellable_is_cancelled(cancellable)) {
    sdy_step_free(hint->step);
    *hint = unknown;
  }
  return hint;
}

void
sdy_hint_free(SdyHint *hint)
{
  if (hint == NULL)
    return;
  sdy_step_free(hint->step);
  g_free(hint);
}
