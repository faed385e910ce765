#include "sdy-tuning.h"

enum {
  DOUBT_WEIGHT = 4,
  DISTANCE_PER_GRADE = 100,
  FOCUS_PERCENT = 80,
  DRAWS_PER_PROPOSAL = 4,
  ALLOWANCE = 40,
  PATIENCE_PER_DUCK = 8,
  POLISH_ROUNDS = 2,
};

typedef struct {
  SdyLayout *layout;
  const SdyGoal *goal;
  SdyEffort *effort;
  SdyDeduction deduction; /* of the layout as it stands */
  int distance;           /* from the goal */
} Tuner;

typedef struct {
  SdyMove move;
  int looks;
} Proposal;

static SdyDeduction
deduce(const SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(layout);

  return sdy_effort_deduce(effort, pond, goal->hardest);
}

static gboolean
has_grade(const SdyDeduction *deduction, const SdyGoal *goal)
{
  return deduction->solved && MAX(deduction->hardest, SDY_DIFFICULTY_EASY) >= goal->easiest;
}

/* About 16 log2(1 + open). Being concave, it rewards narrowing down a patch that is nearly
 * decided, which is where logic gets its next foothold. */
static int
doubt_of(int open)
{
  const int whole = (int) g_bit_storage(open + 1) - 1;

  return DOUBT_WEIGHT * (16 * whole + ((16 * (open + 1)) >> whole) - 16);
}

static int
count_open(const Tuner *tuner, const SdySquareSet *squares)
{
  return sdy_area_count_common(squares, &tuner->deduction.open, tuner->layout->size);
}

static int
distance_from_goal(const Tuner *tuner, const SdyDeduction *deduction)
{
  const SdyLayout *layout = tuner->layout;
  int distance = 0;

  if (deduction->solved)
    return DISTANCE_PER_GRADE * MAX((int) tuner->goal->easiest - (int) deduction->hardest, 0);
  for (int patch = 0; patch < layout->size; patch++)
    distance +=
        doubt_of(sdy_area_count_common(&layout->patches[patch], &deduction->open, layout->size));
  return distance;
}

/* A guess at the change in distance that costs no deduction. */
static int
guess_change(const Tuner *tuner, const SdyMove *move)
{
  const int moved = count_open(tuner, &move->squares);
  const int giver = count_open(tuner, &tuner->layout->patches[move->from]);
  const int taker = count_open(tuner, &tuner->layout->patches[move->to]);

  return doubt_of(giver - moved) - doubt_of(giver) +
         (taker > 0 ? doubt_of(taker + moved) - doubt_of(taker) : 0);
}

/* The squares that may change hands and lie on a border. */
static SdySquareSet
find_movable(const SdyLayout *layout)
{
  SdySquareSet movable = { 0 };

  for (int patch = 0; patch < layout->size; patch++) {
    if (sdy_layout_may_grow(layout, patch)) {
      const SdySquareSet rim = sdy_area_rim(&layout->patches[patch], layout->size);

      sdy_set_unite(&movable, &rim);
    }
  }
  sdy_set_subtract(&movable, &layout->fixed);
  sdy_set_subtract(&movable, &layout->planted);
  return movable;
}

static gboolean
plan(const SdyLayout *layout, SdySquare square, int side, gboolean stretch, SdyMove *move)
{
  const int to = sdy_layout_get_patch(layout, sdy_square_beside(square, side));

  return stretch ? sdy_layout_plan_stretch(layout, square, side, move)
                 : sdy_layout_plan_square(layout, square, to, move);
}

static gboolean
draw_move(const Tuner *tuner, const SdySquareSet *squares, SdyMove *move)
{
  const SdySquare square = sdy_draw_square(tuner->effort, squares);
  const int first_side = sdy_draw(tuner->effort, 4);
  const gboolean stretch = sdy_draw(tuner->effort, 2);

  for (int side = first_side; side < first_side + 4; side++) {
    if (plan(tuner->layout, square, side % 4, stretch, move))
      return TRUE;
  }
  return FALSE;
}

/* The most promising of a few random moves, mostly among the squares that logic leaves open. */
static gboolean
propose(const Tuner *tuner, Proposal *best)
{
  SdySquareSet squares = find_movable(tuner->layout);
  int least = G_MAXINT;

  if (sdy_area_meets(&squares, &tuner->deduction.open) && sdy_draw(tuner->effort, 100) < FOCUS_PERCENT)
    sdy_set_intersect(&squares, &tuner->deduction.open);
  if (sdy_set_is_empty(&squares))
    return FALSE;

  for (int i = 0; i < DRAWS_PER_PROPOSAL; i++) {
    SdyMove move;

    if (!draw_move(tuner, &squares, &move))
      continue;

    const int looks = sdy_cost_in_looks(tuner->layout, &move, &tuner->goal->limits);
    const int cost = looks + guess_change(tuner, &move);
    if (cost < least) {
      least = cost;
      *best = (Proposal){ move, looks };
    }
  }
  return least < G_MAXINT;
}

/* Keeps the move unless it makes things worse by more than a random allowance. */
static void
try_move(Tuner *tuner, const Proposal *proposal)
{
  const int allowance = sdy_draw(tuner->effort, ALLOWANCE) - proposal->looks;

  if (allowance + tuner->distance < 0)
    return;

  sdy_layout_paint(tuner->layout, &proposal->move.squares, proposal->move.to);

  const SdyDeduction deduction = deduce(tuner->layout, tuner->goal, tuner->effort);
  const int distance = distance_from_goal(tuner, &deduction);
  if (distance - tuner->distance <= allowance) {
    tuner->deduction = deduction;
    tuner->distance = distance;
  } else {
    sdy_layout_paint(tuner->layout, &proposal->move.squares, proposal->move.from);
  }
}

gboolean
sdy_tune(SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort)
{
  const int patience = PATIENCE_PER_DUCK * layout->size * layout->ducks;
  Tuner tuner = { layout, goal, effort, deduce(layout, goal, effort) };
  int nearest = tuner.distance = distance_from_goal(&tuner, &tuner.deduction);

  for (int idle = 0; idle < patience && sdy_effort_lasts(effort); idle++) {
    Proposal proposal;

    if (has_grade(&tuner.deduction, goal) && sdy_limits_are_kept(layout, &goal->limits))
      return TRUE;
    if (propose(&tuner, &proposal))
      try_move(&tuner, &proposal);
    if (tuner.distance < nearest) {
      nearest = tuner.distance;
      idle = 0;
    }
  }
  return FALSE;
}

static gboolean
try_calming(SdyLayout *layout, const SdyMove *move, const SdyGoal *goal, SdyEffort *effort)
{
  if (sdy_cost_in_looks(layout, move, &goal->limits) >= 0)
    return FALSE;

  sdy_layout_paint(layout, &move->squares, move->to);

  const SdyDeduction deduction = deduce(layout, goal, effort);
  if (has_grade(&deduction, goal) && sdy_limits_are_kept(layout, &goal->limits))
    return TRUE;

  sdy_layout_paint(layout, &move->squares, move->from);
  return FALSE;
}

void
sdy_polish(SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort)
{
  for (int round = 0; round < POLISH_ROUNDS; round++) {
    SdySquareSet squares = find_movable(layout);

    while (!sdy_set_is_empty(&squares) && sdy_effort_lasts(effort)) {
      const SdySquare square = sdy_draw_square(effort, &squares);

      sdy_set_remove(&squares, square);
      for (int side = 0; side < 4; side++) {
        SdyMove move;

        if (sdy_layout_plan_stretch(layout, square, side, &move) &&
            try_calming(layout, &move, goal, effort))
          break;
      }
    }
  }
}
