#include "sdy-extra-solutions.h"

enum {
  SAMPLE_SIZE = 400,
  NOISE_PERCENT = 100, /* so that each attempt ranks the moves differently */
  MOVES_COMPARED = 12,
};

/* Some or all of a layout's solutions. */
typedef struct {
  int count;
  int ducks_at[SDY_MAX_SIZE][SDY_MAX_SIZE];
} Sample;

typedef struct {
  SdyMove move;
  int cost;
} Candidate;

static int
solve(const SdyLayout *layout, int limit, GArray *solutions, SdyMakingContext *context)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(layout);
  const SdySolveResult result = sdy_making_solve(
      context, pond,
      &(SdySolveOptions){ .limit = limit, .budget = 5 * SDY_BUDGET_QUICK, .solutions = solutions });

  return result.complete ? (int) result.count : -1;
}

int
sdy_count_solutions(const SdyLayout *layout, int limit, SdyMakingContext *context)
{
  return solve(layout, limit, NULL, context);
}

static void
take_sample(const SdyLayout *layout, SdyMakingContext *context, Sample *sample)
{
  g_autoptr(GArray) solutions = g_array_new(FALSE, FALSE, sizeof(SdySquareSet));

  *sample = (Sample){ .count = solve(layout, SAMPLE_SIZE, solutions, context) };
  for (guint i = 0; i < solutions->len; i++) {
    SDY_FOR_EACH_IN_SET (duck, &g_array_index(solutions, SdySquareSet, i))
      sample->ducks_at[duck.row][duck.col]++;
  }
}

static int
compare_candidates(gconstpointer a, gconstpointer b)
{
  return ((const Candidate *) a)->cost - ((const Candidate *) b)->cost;
}

/* A bit for each patch that could take the square without falling apart. */
static guint32
find_takers(const SdyLayout *layout, SdySquare square)
{
  guint32 takers = layout->split;

  for (int side = 0; side < 4; side++) {
    const int patch = sdy_layout_get_patch(layout, sdy_square_beside(square, side));

    takers |= patch != SDY_NO_PATCH ? 1U << patch : 0;
  }
  return takers;
}

/* Repainting a square ends every solution with a duck on it, so the busiest squares come first. */
static GArray *
list_candidates(const SdyLayout *layout, const Sample *sample, SdyMakingContext *context)
{
  GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));

  SDY_FOR_EACH_SQUARE (square, layout->size) {
    const int ducks = sample->ducks_at[square.row][square.col];

    for (guint32 takers = ducks > 0 ? find_takers(layout, square) : 0; takers != 0;
         takers &= takers - 1) {
      Candidate candidate;

      if (!sdy_layout_plan_square(layout, square, __builtin_ctz(takers), &candidate.move))
        continue;
      candidate.cost = -ducks * (100 + sdy_random_below(context, NOISE_PERCENT)) /
                       sdy_set_count(&candidate.move.squares);
      g_array_append_val(candidates, candidate);
    }
  }
  g_array_sort(candidates, compare_candidates);
  context->work_left -= candidates->len;
  return candidates;
}

/* Makes the move that leaves the fewest solutions, of the likeliest few. */
static gboolean
make_best_move(SdyLayout *layout, const Sample *sample, SdyMakingContext *context)
{
  g_autoptr(GArray) candidates = list_candidates(layout, sample, context);
  const SdyMove *best = NULL;
  int fewest = sample->count + 1;
  int tried = 0;

  for (guint i = 0; i < candidates->len && fewest > 1 && sdy_making_can_go_on(context); i++) {
    const SdyMove *move = &g_array_index(candidates, Candidate, i).move;

    sdy_layout_paint(layout, &move->squares, move->to);
    const int count = sdy_count_solutions(layout, fewest, context);
    sdy_layout_paint(layout, &move->squares, move->from);

    if (count > 0 && count < fewest) {
      fewest = count;
      best = move;
    }
    if (++tried >= MOVES_COMPARED && best != NULL)
      break;
  }
  if (best != NULL)
    sdy_layout_paint(layout, &best->squares, best->to);
  return best != NULL;
}

gboolean
sdy_remove_extra_solutions(SdyLayout *layout, const SdyLayout *original, int most_changes,
                           SdyMakingContext *context)
{
  layout->solution = (SdySquareSet){ 0 };
  for (int step = 0; step < 3 * layout->size && sdy_making_can_go_on(context); step++) {
    const int changes = sdy_layout_count_changes(layout, original);
    Sample sample;

    take_sample(layout, context, &sample);
    if (sample.count == 1)
      return changes <= most_changes;
    if (sample.count < 1 || changes >= most_changes || !make_best_move(layout, &sample, context))
      return FALSE;
  }
  return FALSE;
}
