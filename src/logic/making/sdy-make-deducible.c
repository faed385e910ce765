#include "sdy-make-deducible.h"

#include "sdy-choose-solution.h"
#include "sdy-open-cost.h"
#include "sdy-random-move.h"
#include "style/sdy-outline-cost.h"

enum {
  OPEN_SQUARE_PERCENT = 80, /* of the moves start from a square that logic leaves open */
  MOVES_PER_PROPOSAL = 4,
  ALLOWANCE = 30,         /* how much worse a move may make things at first */
  IDLE_MOVES_PER_ROW = 4, /* moves without progress before a round gives up */
  MOST_PRICE_DIVISOR = 10,
  MOST_DIVISOR_IN_STYLE = 2, /* any more, and little is left of the style */

  PRICE_PER_CHANGE = 60,
};

typedef struct {
  SdyLayout *layout;
  const SdyGoal *goal;
  SdyMakingContext *context;
  int price_divisor; /* divides the price of a move */
  int failed_rounds; /* rounds since the last one that got nearer */
  SdyDeduction deduction;
  int open_cost;
} Search;

typedef struct {
  SdyMove move;
  int price;
} Proposal;

static SdyDeduction
deduce(const Search *search)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(search->layout);

  return sdy_making_deduce(search->context, pond, search->goal->hardest);
}

static int
count_open(const Search *search, const SdySquareSet *squares)
{
  return sdy_area_count_common(squares, &search->deduction.open, search->layout->size);
}

/* A guess at the change in open cost that costs no deduction. */
static int
guess_change(const Search *search, const SdyMove *move)
{
  const int moved = count_open(search, &move->squares);
  const int giver = count_open(search, &search->layout->patches[move->from]);
  const int taker = count_open(search, &search->layout->patches[move->to]);

  return sdy_open_cost_of_patch(giver - moved) - sdy_open_cost_of_patch(giver) +
         (taker > 0 ? sdy_open_cost_of_patch(taker + moved) - sdy_open_cost_of_patch(taker) : 0);
}

static int
price_of(const Search *search, const SdyMove *move)
{
  const SdyLayout *original = search->goal->original;

  if (original == NULL)
    return sdy_outline_cost_of_move(search->layout, move, search->goal);
  return PRICE_PER_CHANGE *
         (sdy_area_count_common(&move->squares, &original->patches[move->from], original->size) -
          sdy_area_count_common(&move->squares, &original->patches[move->to], original->size));
}

static SdySquareSet
choose_squares(const Search *search)
{
  SdySquareSet open = search->deduction.open;

  sdy_set_subtract(&open, &search->layout->solution);
  sdy_set_subtract(&open, &search->layout->fixed);
  if (!sdy_set_is_empty(&open) && sdy_random_below(search->context, 100) < OPEN_SQUARE_PERCENT)
    return open;
  return sdy_layout_get_movable(search->layout);
}

/* The most promising of a few random moves. */
static gboolean
propose(const Search *search, Proposal *best)
{
  const SdySquareSet squares = choose_squares(search);
  int least = G_MAXINT;

  for (int i = 0; i < MOVES_PER_PROPOSAL; i++) {
    SdyMove move;

    if (!sdy_random_move(search->context, search->layout, &squares, TRUE, &move) ||
        !sdy_goal_allows_move(search->goal, search->layout, &move))
      continue;

    const int price = price_of(search, &move) / search->price_divisor;
    const int cost = price + guess_change(search, &move);
    if (cost < least) {
      least = cost;
      *best = (Proposal){ move, price };
    }
  }
  return least < G_MAXINT;
}

static void
try_move(Search *search, const Proposal *proposal)
{
  const int most_open_cost =
      search->open_cost +
      sdy_random_below(search->context, ALLOWANCE * (1 + 2 * search->failed_rounds)) -
      proposal->price;

  if (most_open_cost < 0)
    return;

  sdy_layout_make_move(search->layout, &proposal->move);

  const SdyDeduction deduction = deduce(search);
  const int open_cost = sdy_open_cost(search->layout, &deduction);
  if (open_cost <= most_open_cost) {
    search->deduction = deduction;
    search->open_cost = open_cost;
  } else {
    sdy_layout_undo_move(search->layout, &proposal->move);
  }
}

static gboolean
run_round(Search *search)
{
  const int most_idle = IDLE_MOVES_PER_ROW * search->layout->size;
  int least = search->open_cost;

  for (int idle = 0; idle < most_idle && sdy_making_can_go_on(search->context); idle++) {
    Proposal proposal = { 0 };

    if (search->deduction.solved && sdy_goal_allows_sizes(search->goal, search->layout))
      return TRUE;
    if (propose(search, &proposal))
      try_move(search, &proposal);
    if (search->open_cost < least) {
      least = search->open_cost;
      idle = 0;
    }
  }
  return FALSE;
}

/* When a round is stuck, the next aims for another of the solutions that are left, which frees
 * other squares to move. It also cares less about the price, and accepts worse moves. */
gboolean
sdy_make_deducible(SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context)
{
  Search search = { layout, goal, context };

  search.deduction = deduce(&search);
  search.open_cost = sdy_open_cost(layout, &search.deduction);
  int least = G_MAXINT;
  const int most_divisor =
      layout->style == SDY_STYLE_BLOCKS ? MOST_PRICE_DIVISOR : MOST_DIVISOR_IN_STYLE;

  for (search.price_divisor = 1; !run_round(&search);
       search.price_divisor = MIN(search.price_divisor + 1, most_divisor)) {
    search.failed_rounds = search.open_cost < least ? 0 : search.failed_rounds + 1;
    least = MIN(least, search.open_cost);
    if (search.failed_rounds > layout->size * layout->ducks / 3 || !sdy_making_can_go_on(context) ||
        !sdy_choose_solution(layout, context))
      return FALSE;
  }
  return TRUE;
}
