#include "sdy-hardening.h"

#include "sdy-doubt.h"
#include "sdy-looks.h"

enum {
  MOVES_PER_SQUARE = 40,
  HARDNESS_PER_GRADE = 1000,

  HARDENING_ALLOWANCE = 350, /* how much easier a move may make the pond */
};

/* The hardness of a pond that ends the walk, and of one that it must not enter. */
#define HARD_ENOUGH (G_MAXINT / 2)
#define UNSOLVED (G_MININT / 2)

typedef struct {
  SdyLayout *layout;
  const SdyGoal *goal;
  SdyEffort *effort;

  int hardness;
} Walk;

/* Hard ponds are rare and grades are coarse, so within a grade a pond counts as harder the more it
 * leaves open to the grade below. */
static int
measure_hardness(const Walk *walk)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(walk->layout);
  const SdyDeduction lesser = sdy_effort_deduce(walk->effort, pond, walk->goal->easiest - 1);
  const int by_grade = HARDNESS_PER_GRADE * (int) lesser.hardest;

  if (!lesser.solved)
    return sdy_goal_logic_suffices(walk->goal, pond, walk->effort) ? HARD_ENOUGH : UNSOLVED;
  if (lesser.hardest <= SDY_DIFFICULTY_EASY)
    return by_grade;

  const SdyDeduction stuck = sdy_effort_deduce(walk->effort, pond, lesser.hardest - 1);
  return by_grade + sdy_measure_doubt(walk->layout, &stuck);
}

static void
take_step(Walk *walk)
{
  SdyLayout *layout = walk->layout;
  const SdySquareSet squares = sdy_layout_get_movable(layout);
  SdyMove move;

  if (!sdy_draw_move(walk->effort, layout, &squares, FALSE, &move) ||
      !sdy_goal_allows_move(walk->goal, layout, &move))
    return;

  const int least = walk->hardness + sdy_cost_in_looks(layout, &move, walk->goal) -
                    sdy_draw(walk->effort, HARDENING_ALLOWANCE);
  sdy_layout_paint(layout, &move.squares, move.to);

  const int hardness = measure_hardness(walk);
  if (hardness >= least)
    walk->hardness = hardness;
  else
    sdy_layout_paint(layout, &move.squares, move.from);
}

gboolean
sdy_harden(SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort)
{
  if (goal->easiest <= SDY_DIFFICULTY_EASY)
    return TRUE;

  Walk walk = { layout, goal, effort };
  int moves_left = MOVES_PER_SQUARE * layout->size * layout->size;

  walk.hardness = measure_hardness(&walk);
  while (walk.hardness != HARD_ENOUGH && moves_left-- > 0 && sdy_effort_lasts(effort))
    take_step(&walk);
  return walk.hardness == HARD_ENOUGH;
}
