#include "sdy-raise-grade.h"

#include "sdy-open-cost.h"
#include "sdy-random-move.h"
#include "style/sdy-outline-cost.h"

enum {
  MOVES_PER_SQUARE = 40,
  MOVES_PER_SQUARE_AT_GRADE = 4, /* to need the grade more often */
  HARDNESS_PER_GRADE = 1000,
  HARDNESS_PER_TIME = 1000,
  ALLOWANCE = 350, /* how much easier a move may make the pond */
};

/* The hardness of a pond that has the grade, of one that needs it often enough, and of one that
 * logic does not solve. */
#define AT_GRADE (G_MAXINT / 4)
#define HARD_ENOUGH (G_MAXINT / 2)
#define UNSOLVED (G_MININT / 2)

typedef struct {
  SdyLayout *layout;
  const SdyGoal *goal;
  SdyMakingContext *context;
  int hardness;
  gboolean has_style; /* once it has, it keeps it */
} Walk;

/* Hard ponds are rare and grades are coarse, so within a grade a pond counts as harder the more it
 * leaves open to the grade below. */
static int
measure_hardness(const Walk *walk)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(walk->layout);
  const SdyDeduction deduction = sdy_making_deduce(walk->context, pond, walk->goal->hardest);
  const gboolean has_grade = deduction.hardest >= walk->goal->easiest;

  if (!deduction.solved)
    return UNSOLVED;
  if (has_grade && deduction.times >= walk->goal->times)
    return HARD_ENOUGH;

  const int by_grade = has_grade ? AT_GRADE + HARDNESS_PER_TIME * deduction.times
                                 : HARDNESS_PER_GRADE * (int) deduction.hardest;
  if (deduction.hardest <= SDY_DIFFICULTY_EASY)
    return by_grade;

  const SdyDeduction stuck = sdy_making_deduce(walk->context, pond, deduction.hardest - 1);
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
  sdy_layout_make_move(layout, &move);

  const gboolean has_style = sdy_outlines_have_style(layout);
  const int hardness = has_style || !walk->has_style ? measure_hardness(walk) : UNSOLVED;
  if (hardness < least) {
    sdy_layout_undo_move(layout, &move);
    return;
  }
  walk->hardness = hardness;
  walk->has_style = has_style && walk->goal->original == NULL;
}

gboolean
sdy_raise_grade(SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context)
{
  if (goal->easiest <= SDY_DIFFICULTY_EASY)
    return TRUE;

  Walk walk = { layout, goal, context };
  int moves_left = MOVES_PER_SQUARE * layout->size * layout->size;

  walk.hardness = measure_hardness(&walk);
  while (walk.hardness != HARD_ENOUGH && moves_left-- > 0 && sdy_making_can_go_on(context)) {
    take_step(&walk);
    if (walk.hardness >= AT_GRADE)
      moves_left = MIN(moves_left, MOVES_PER_SQUARE_AT_GRADE * layout->size * layout->size);
  }
  return walk.hardness >= AT_GRADE;
}
