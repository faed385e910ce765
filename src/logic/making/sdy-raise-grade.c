#include "sdy-raise-grade.h"

#include "sdy-open-cost.h"
#include "sdy-smoothing.h"

enum {
  MOVES_PER_SQUARE = 40,
  HARDNESS_PER_GRADE = 1000,

  ALLOWANCE = 350, /* how much easier a move may make the pond */
};

/* The hardness of a pond that has the grade, and of one that logic does not solve. */
#define HARD_ENOUGH (G_MAXINT / 2)
#define UNSOLVED (G_MININT / 2)

typedef struct {
  SdyLayout *layout;
  const SdyGoal *goal;
  SdyMakingContext *context;

  int hardness;
} Walk;

/* Hard ponds are rare and grades are coarse, so within a grade a pond counts as harder the more it
 * leaves open to the grade below. */
static int
measure_hardness(const Walk *walk)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(walk->layout);
  const SdyDeduction below_goal = sdy_making_deduce(walk->context, pond, walk->goal->easiest - 1);
  const int by_grade = HARDNESS_PER_GRADE * (int) below_goal.hardest;

  if (!below_goal.solved)
    return sdy_goal_logic_suffices(walk->goal, pond, walk->context) ? HARD_ENOUGH : UNSOLVED;
  if (below_goal.hardest <= SDY_DIFFICULTY_EASY)
    return by_grade;

  const SdyDeduction stuck = sdy_making_deduce(walk->context, pond, below_goal.hardest - 1);
  return by_grade + sdy_open_cost(walk->layout, &stuck);
}

static void
take_step(Walk *walk)
{
  SdyLayout *layout = walk->layout;
  const SdySquareSet squares = sdy_layout_get_movable(layout);
  SdyMove move;

  if (!sdy_random_move(walk->context, layout, &squares, FALSE, &move) ||
      !sdy_goal_allows_move(walk->goal, layout, &move))
    return;

  const int least = walk->hardness + sdy_outline_cost_of_move(layout, &move, walk->goal) -
                    sdy_random_below(walk->context, ALLOWANCE);
  sdy_layout_paint(layout, &move.squares, move.to);

  const int hardness = measure_hardness(walk);
  if (hardness >= least)
    walk->hardness = hardness;
  else
    sdy_layout_paint(layout, &move.squares, move.from);
}

gboolean
sdy_raise_grade(SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context)
{
  if (goal->easiest <= SDY_DIFFICULTY_EASY)
    return TRUE;

  Walk walk = { layout, goal, context };
  int moves_left = MOVES_PER_SQUARE * layout->size * layout->size;

  walk.hardness = measure_hardness(&walk);
  while (walk.hardness != HARD_ENOUGH && moves_left-- > 0 && sdy_making_can_go_on(context))
    take_step(&walk);
  return walk.hardness == HARD_ENOUGH;
}
