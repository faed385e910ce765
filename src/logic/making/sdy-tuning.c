#include "sdy-tuning.h"

#include "sdy-doubt.h"
#include "sdy-looks.h"
#include "sdy-planting.h"

enum {
  FOCUS_PERCENT = 80, /* of the moves start from a square that logic leaves open */
  DRAWS_PER_PROPOSAL = 4,
  ALLOWANCE = 30,       /* how much worse a move may make things at first */
  PATIENCE_PER_ROW = 4, /* moves without progress before a descent gives up */
  MOST_HASTE = 10,

  PRICE_PER_CHANGE = 60,
};

typedef struct {
  SdyLayout *layout;
  const SdyGoal *goal;
  SdyEffort *effort;
  int haste;     /* divides the price of a move */
  int fruitless; /* descents since the last one that got nearer */
  SdyDeduction deduction;
  int doubt;
} Tuner;

typedef struct {
  SdyMove move;
  int price;
} Proposal;

static SdyDeduction
deduce(const Tuner *tuner)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(tuner->layout);

  return sdy_effort_deduce(tuner->effort, pond, tuner->goal->hardest);
}

static int
count_open(const Tuner *tuner, const SdySquareSet *squares)
{
  return sdy_area_count_common(squares, &tuner->deduction.open, tuner->layout->size);
}

/* A guess at the change in doubt that costs no deduction. */
static int
guess_change(const Tuner *tuner, const SdyMove *move)
{
  const int moved = count_open(tuner, &move->squares);
  const int giver = count_open(tuner, &tuner->layout->patches[move->from]);
  const int taker = count_open(tuner, &tuner->layout->patches[move->to]);

  return sdy_doubt_of(giver - moved) - sdy_doubt_of(giver) +
         (taker > 0 ? sdy_doubt_of(taker + moved) - sdy_doubt_of(taker) : 0);
}

static int
price_of(const Tuner *tuner, const SdyMove *move)
{
  const SdyLayout *original = tuner->goal->original;

  if (original == NULL)
    return sdy_cost_in_looks(tuner->layout, move, tuner->goal);
  return PRICE_PER_CHANGE *
         (sdy_area_count_common(&move->squares, &original->patches[move->from], original->size) -
          sdy_area_count_common(&move->squares, &original->patches[move->to], original->size));
}

static SdySquareSet
choose_squares(const Tuner *tuner)
{
  SdySquareSet open = tuner->deduction.open;

  sdy_set_subtract(&open, &tuner->layout->planted);
  sdy_set_subtract(&open, &tuner->layout->fixed);
  if (!sdy_set_is_empty(&open) && sdy_draw(tuner->effort, 100) < FOCUS_PERCENT)
    return open;
  return sdy_layout_get_movable(tuner->layout);
}

/* The most promising of a few random moves. */
static gboolean
propose(const Tuner *tuner, Proposal *best)
{
  const SdySquareSet squares = choose_squares(tuner);
  int least = G_MAXINT;

  for (int i = 0; i < DRAWS_PER_PROPOSAL; i++) {
    SdyMove move;

    if (!sdy_draw_move(tuner->effort, tuner->layout, &squares, TRUE, &move) ||
        !sdy_goal_allows_move(tuner->goal, tuner->layout, &move))
      continue;

    const int price = price_of(tuner, &move) / tuner->haste;
    const int cost = price + guess_change(tuner, &move);
    if (cost < least) {
      least = cost;
      *best = (Proposal){ move, price };
    }
  }
  return least < G_MAXINT;
}

static void
try_move(Tuner *tuner, const Proposal *proposal)
{
  const int most_doubt = tuner->doubt +
                         sdy_draw(tuner->effort, ALLOWANCE * (1 + 2 * tuner->fruitless)) -
                         proposal->price;

  if (most_doubt < 0)
    return;

  sdy_layout_paint(tuner->layout, &proposal->move.squares, proposal->move.to);

  const SdyDeduction deduction = deduce(tuner);
  const int doubt = sdy_measure_doubt(tuner->layout, &deduction);
  if (doubt <= most_doubt) {
    tuner->deduction = deduction;
    tuner->doubt = doubt;
  } else {
    sdy_layout_paint(tuner->layout, &proposal->move.squares, proposal->move.from);
  }
}

static gboolean
descend(Tuner *tuner)
{
  const int patience = PATIENCE_PER_ROW * tuner->layout->size;
  int least = tuner->doubt;

  for (int idle = 0; idle < patience && sdy_effort_lasts(tuner->effort); idle++) {
    Proposal proposal = { 0 };

    if (tuner->deduction.solved && sdy_goal_allows_sizes(tuner->goal, tuner->layout))
      return TRUE;
    if (propose(tuner, &proposal))
      try_move(tuner, &proposal);
    if (tuner->doubt < least) {
      least = tuner->doubt;
      idle = 0;
    }
  }
  return FALSE;
}

/* When a descent is stuck, the next aims for another of the solutions that are left, which frees
 * other squares to move. It also cares less about the price, and allows bolder moves. */
gboolean
sdy_tune(SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort)
{
  Tuner tuner = { layout, goal, effort };

  tuner.deduction = deduce(&tuner);
  tuner.doubt = sdy_measure_doubt(layout, &tuner.deduction);
  int least = G_MAXINT;

  for (tuner.haste = 1; !descend(&tuner); tuner.haste = MIN(tuner.haste + 1, MOST_HASTE)) {
    tuner.fruitless = tuner.doubt < least ? 0 : tuner.fruitless + 1;
    least = MIN(least, tuner.doubt);
    if (tuner.fruitless > layout->size * layout->ducks / 3 || !sdy_effort_lasts(effort) ||
        !sdy_plant_ducks(layout, effort))
      return FALSE;
  }
  return TRUE;
}
