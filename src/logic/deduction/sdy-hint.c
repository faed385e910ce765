#include "sdy-hint.h"

#include "sdy-deduce.h"
#include "sdy-mistakes.h"
#include "sdy-next-step.h"
#include "sdy-referee.h"
#include "sdy-solver.h"
#include "sdy-why.h"

enum {
  MOST_STEPS_IN_ANSWER = 5 /* a square that takes more is far off */
};

static SdySolveResult
solve_from(const SdyPond *pond, const SdyPosition *position, guint64 budget,
           GCancellable *cancellable)
{
  const SdySolveOptions options = {
    .limit = 1,
    .budget = budget,
    .ducks = sdy_position_get_duck_set(position),
    .crosses = sdy_position_get_crosses(position),
    .notes = sdy_position_get_notes(position),
    .n_notes = sdy_position_get_n_notes(position),
  };

  return sdy_solve(pond, &options, cancellable);
}

/* What-ifs are slow on large ponds, so the other techniques get the first try. Notes are slower
 * still, and are left out. */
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

/* On the largest ponds a search takes seconds, so it goes on only when logic has no answer. `found`
 * has the solution that it met, if any. */
static SdyMarksVerdict
judge_position(const SdyPond *pond, const SdyPosition *position, SdySolveResult *found,
               GCancellable *cancellable)
{
  *found = solve_from(pond, position, SDY_BUDGET_QUICK, cancellable);
  if (!found->complete) {
    const SdyMarksVerdict verdict = judge_by_logic(pond, position, cancellable);

    if (verdict != SDY_MARKS_UNDECIDED)
      return verdict;
    *found = solve_from(pond, position, SDY_BUDGET_NORMAL, cancellable);
  }
  return found->count > 0  ? SDY_MARKS_SOUND
         : found->complete ? SDY_MARKS_WRONG
                           : SDY_MARKS_UNDECIDED;
}

static void
set_start(SdyHint *hint, const SdyPosition *position)
{
  g_autoptr(SdyPosition) old = hint->start;

  hint->start = sdy_position_ref(position);
}

/* The wrong mark that was made first. */
static SdySquare
find_first_wrong(const GPtrArray *positions, const SdyMistakes *mistakes)
{
  const SdyPosition *present = positions->pdata[positions->len - 1];

  for (guint i = mistakes->last_sound + 1; i < positions->len; i++) {
    SDY_FOR_EACH_IN_SET (square, &mistakes->wrong) {
      if (sdy_position_get_mark(positions->pdata[i], square) ==
          sdy_position_get_mark(present, square))
        return square;
    }
  }
  return sdy_set_first_from(&mistakes->wrong, 0, 0);
}

/* A duck that another rules out breaks a rule, which needs no reasoning. */
static void
explain_mistake(const SdyPond *pond, const GPtrArray *positions, const SdyMistakes *mistakes,
                SdyHint *hint, GCancellable *cancellable)
{
  const SdyPosition *present = positions->pdata[positions->len - 1];
  const SdySquare square = find_first_wrong(positions, mistakes);
  g_autoptr(SdyPosition) marks = sdy_position_with_notes_of(present, NULL);
  g_autoptr(SdyPosition) sound = sdy_position_with_marks(marks, &mistakes->wrong, SDY_MARK_NONE);
  g_autoptr(SdyPosition) start =
      sdy_position_with_mark(sound, square, sdy_position_get_mark(present, square));
  const SdySquareSet ruled_out = sdy_ruled_out(pond, sound);

  hint->first_wrong = sdy_set_of(square);
  if (sdy_set_has(&ruled_out, square)) {
    g_autoptr(GPtrArray) clearing = sdy_plan_steps(
        pond, sound, &(SdyStepQuery){ SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_CLEAR), &square },
        cancellable);

    hint->dead_end = clearing->len > 0 ? sdy_step_ref(clearing->pdata[0]) : NULL;
  } else {
    hint->dead_end = sdy_follow_to_dead_end(pond, start, cancellable);
  }
  if (hint->dead_end != NULL)
    set_start(hint, start);
}

static void
offer_mistakes(const SdyPond *pond, const GPtrArray *positions, SdyHint *hint,
               GCancellable *cancellable)
{
  SdyMistakes mistakes;

  if (!sdy_find_mistakes(pond, positions, &mistakes, cancellable)) {
    hint->kind = SDY_HINT_NO_SOLUTION;
  } else if (!sdy_set_is_empty(&mistakes.wrong)) {
    hint->kind = SDY_HINT_MISTAKE;
    hint->wrong = mistakes.wrong;
    hint->last_sound = mistakes.last_sound;
    hint->only_together = mistakes.only_together;
    explain_mistake(pond, positions, &mistakes, hint, cancellable);
  }
}

/* The first note that no solution allows beside the marks and the notes before it. */
static void
offer_wrong_note(const SdyPond *pond, const SdyPosition *present, SdyHint *hint,
                 GCancellable *cancellable)
{
  g_autoptr(SdyPosition) trusted = sdy_position_with_notes_of(present, NULL);
  SdySolveResult found = { 0 };

  SDY_FOR_EACH_NOTE (note, present) {
    g_autoptr(SdyPosition) before = trusted;

    trusted = sdy_position_with_note(before, note);
    if ((found.count > 0 && sdy_count_is_met_by(note, &found.first)) ||
        judge_position(pond, trusted, &found, cancellable) != SDY_MARKS_WRONG)
      continue;

    hint->kind = SDY_HINT_WRONG_NOTE;
    hint->wrong = hint->first_wrong = note->squares;
    hint->dead_end = sdy_follow_to_dead_end(pond, trusted, cancellable);
    set_start(hint, trusted);
    return;
  }
}

/* Returns whether steps may be taken from the present position. If not, the hint says why. */
static gboolean
check_position(const SdyPond *pond, const GPtrArray *positions, SdyHint *hint,
               SdySolveResult *found, GCancellable *cancellable)
{
  const SdyPosition *present = positions->pdata[positions->len - 1];

  if (sdy_is_solved(pond, present)) {
    hint->kind = SDY_HINT_SOLVED;
    return FALSE;
  }

  const SdyMarksVerdict verdict = judge_position(pond, present, found, cancellable);
  if (verdict != SDY_MARKS_WRONG)
    return verdict == SDY_MARKS_SOUND;

  g_autoptr(SdyPosition) marks = sdy_position_with_notes_of(present, NULL);
  if (sdy_position_get_n_notes(present) > 0 &&
      judge_position(pond, marks, found, cancellable) == SDY_MARKS_SOUND)
    offer_wrong_note(pond, present, hint, cancellable);
  else
    offer_mistakes(pond, positions, hint, cancellable);
  return FALSE;
}

/* Takes `steps`. From sound marks, a contradiction is the pond's own fault. With no steps, a duck
 * of a solution is revealed. */
static void
offer_steps(const SdyPond *pond, SdyHint *hint, SdyHintKind kind, GPtrArray *steps,
            SdySolveResult found, GCancellable *cancellable)
{
  hint->steps = steps;
  if (steps->len == 0 && found.count == 0)
    found = solve_from(pond, hint->start, SDY_BUDGET_NORMAL, cancellable);
  if (steps->len == 0 && found.count > 0)
    g_ptr_array_add(steps, sdy_reveal_duck(pond, hint->start, &found.first));
  if (steps->len > 0)
    hint->kind =
        sdy_technique_is_contradiction(((const SdyStep *) steps->pdata[steps->len - 1])->technique)
            ? SDY_HINT_NO_SOLUTION
            : kind;
}

static SdyHint *
hint_new(const SdyPosition *position)
{
  SdyHint *hint = g_new(SdyHint, 1);

  *hint = (SdyHint){ SDY_HINT_UNKNOWN, sdy_position_ref(position), .last_sound = -1 };
  return hint;
}

/* A cancelled search may have passed over an easier step, or a mistake. */
static SdyHint *
unless_cancelled(SdyHint *hint, GCancellable *cancellable)
{
  if (g_cancellable_is_cancelled(cancellable))
    hint->kind = SDY_HINT_UNKNOWN;
  return hint;
}

SdyHint *
sdy_find_hint(const SdyPond *pond, const GPtrArray *positions, gboolean auto_crosses,
              GCancellable *cancellable)
{
  g_return_val_if_fail(positions->len > 0, NULL);

  const SdyStepQuery query = { SDY_TECHNIQUES_ALL &
                               ~(auto_crosses ? SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_CLEAR) : 0) };
  SdyHint *hint = hint_new(positions->pdata[positions->len - 1]);
  SdySolveResult found;

  if (check_position(pond, positions, hint, &found, cancellable))
    offer_steps(pond, hint, SDY_HINT_STEP, sdy_plan_steps(pond, hint->start, &query, cancellable),
                found, cancellable);
  return unless_cancelled(hint, cancellable);
}

static gboolean
goes_either_way(const SdyPond *pond, const SdyPosition *position, SdySquare square,
                const SdySolveResult *found, GCancellable *cancellable)
{
  g_autoptr(SdyPosition) other = sdy_position_with_mark(
      position, square, sdy_set_has(&found->first, square) ? SDY_MARK_CROSS : SDY_MARK_DUCK);

  return found->count > 0 && solve_from(pond, other, SDY_BUDGET_QUICK, cancellable).count > 0;
}

SdyHint *
sdy_find_why(const SdyPond *pond, const GPtrArray *positions, SdySquare square,
             GCancellable *cancellable)
{
  g_return_val_if_fail(positions->len > 0, NULL);

  SdyHint *hint = hint_new(positions->pdata[positions->len - 1]);
  SdySolveResult found;

  hint->square = square;
  if (!check_position(pond, positions, hint, &found, cancellable))
    return unless_cancelled(hint, cancellable);

  g_autoptr(SdyPosition) start = sdy_position_with_mark(hint->start, square, SDY_MARK_NONE);
  GPtrArray *steps = sdy_find_way_to(pond, start, square, &hint->reached, cancellable);

  set_start(hint, start);
  if (!hint->reached && goes_either_way(pond, start, square, &found, cancellable)) {
    hint->kind = SDY_HINT_EITHER_WAY;
    g_ptr_array_unref(steps);
  } else {
    offer_steps(pond, hint,
                hint->reached && steps->len <= MOST_STEPS_IN_ANSWER ? SDY_HINT_WHY
                                                                    : SDY_HINT_TOWARDS,
                steps, found, cancellable);
  }
  return unless_cancelled(hint, cancellable);
}

SdyHint *
sdy_hint_dup_next(const SdyHint *hint, const SdyPosition *position)
{
  if (hint->kind != SDY_HINT_STEP || hint->steps->len < 2)
    return NULL;

  g_autoptr(SdyPosition) after = sdy_step_apply(hint->steps->pdata[0], hint->start);
  if (!sdy_position_equal(after, position))
    return NULL;

  SdyHint *next = hint_new(position);
  next->kind = SDY_HINT_STEP;
  next->steps = sdy_steps_new();
  for (guint i = 1; i < hint->steps->len; i++)
    g_ptr_array_add(next->steps, sdy_step_ref(hint->steps->pdata[i]));
  return next;
}

void
sdy_hint_free(SdyHint *hint)
{
  if (hint == NULL)
    return;
  sdy_position_unref(hint->start);
  g_clear_pointer(&hint->steps, g_ptr_array_unref);
  g_clear_pointer(&hint->dead_end, sdy_step_unref);
  g_free(hint);
}
