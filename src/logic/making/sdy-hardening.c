#include "sdy-hardening.h"

#include "sdy-doubt.h"
#include "sdy-looks.h"

enum {
  MOST_MOVES = 3000,
  HARDNESS_PER_GRADE = 1000,
  LOOKS_PERCENT = 70,
  HARDENING_ALLOWANCE = 300,
};

/* What the pond's hardness is when it cannot be given as a number. */
enum {
  UNSOLVED = G_MININT / 2,
  HARD_ENOUGH = G_MAXINT / 2,
};

/* Hard ponds are rare and grades are coarse, so within a grade a pond counts as harder the more it
 * leaves open to the grade below. */
static int
measure_hardness(const SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(layout);
  const SdyDeduction lesser = sdy_effort_deduce(effort, pond, goal->easiest - 1);

  if (!lesser.solved)
    return sdy_goal_logic_suffices(goal, pond, effort) ? HARD_ENOUGH : UNSOLVED;
  if (lesser.hardest <= SDY_DIFFICULTY_EASY)
    return HARDNESS_PER_GRADE;

  const SdyDeduction stuck = sdy_effort_deduce(effort, pond, lesser.hardest - 1);
  return HARDNESS_PER_GRADE * (int) lesser.hardest + sdy_measure_doubt(layout, &stuck);
}

/* Tries one random move, and returns the hardness of the layout that results. */
static int
wander(SdyLayout *layout, int hardness, const SdyGoal *goal, SdyEffort *effort)
{
  const SdySquareSet squares = sdy_layout_get_movable(layout);
  SdyMove move;

  if (!sdy_draw_move(effort, layout, &squares, FALSE, &move) ||
      !sdy_goal_allows_move(goal, layout, &move))
    return hardness;

  const int least = hardness - sdy_draw(effort, HARDENING_ALLOWANCE) +
                    sdy_cost_in_looks(layout, &move, goal) * LOOKS_PERCENT / 100;
  sdy_layout_paint(layout, &move.squares, move.to);

  const int after = measure_hardness(layout, goal, effort);
  if (after >= least)
    return after;

  sdy_layout_paint(layout, &move.squares, move.from);
  return hardness;
}

gboolean
sdy_harden(SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort)
{
  if (goal->easiest <= SDY_DIFFICULTY_EASY)
    return TRUE;

  int hardness = measure_hardness(layout, goal, effort);
  for (int moves = 0; moves < MOST_MOVES && hardness != HARD_ENOUGH && sdy_effort_lasts(effort);
       moves++)
    hardness = wander(layout, hardness, goal, effort);
  return hardness == HARD_ENOUGH;
}
