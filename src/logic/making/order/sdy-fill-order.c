/* Tries an order as it stands, and then with less and less asked of it. */
#include "sdy-order-search.h"
#include "sdy-room.h"
#include "sdy-shades.h"
#include "sdy-symmetric-patches.h"

enum {
  LEAST_WORK = 1000000,
  MOST_WORK = 40000000,
  MOST_SEARCHES = 3, /* an order that fails before any search does not count */
};

/* What is given up, in turn. */
static const SdyConcessions retreats[] = {
  0,
  SDY_CONCESSION_GROWTH,
  SDY_CONCESSION_DUCKS,
  SDY_CONCESSION_SYMMETRY,
  SDY_CONCESSION_GROWTH | SDY_CONCESSION_DUCKS,
  SDY_CONCESSION_GROWTH | SDY_CONCESSION_SYMMETRY,
  SDY_CONCESSION_DUCKS | SDY_CONCESSION_SYMMETRY,
  SDY_CONCESSION_GROWTH | SDY_CONCESSION_DUCKS | SDY_CONCESSION_SYMMETRY,
};

/* About three seconds at 10 × 10. */
static gint64
get_work_limit(const SdyPond *pond)
{
  const gint64 squares = (gint64) sdy_pond_get_size(pond) * sdy_pond_get_size(pond);

  return CLAMP(300 * squares * squares * sdy_pond_get_ducks(pond), LEAST_WORK, MOST_WORK);
}

/* The squares of the unlocked patches that are finished as drawn, in a pond made from the order. */
static SdySquareSet
find_finished_squares(const SdyOrder *order, const SdyPond *pond)
{
  SdySquareSet squares = { 0 };

  if (order->is_picture || order->growth == SDY_GROWTH_FREE ||
      sdy_pond_count_unpainted(order->pond) == 0)
    return squares;

  g_autoptr(SdyPond) finished = sdy_pond_as_drawn(order->pond, order->locked);
  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond)) {
    const char symbol = sdy_pond_get_symbol(pond, square);

    if (sdy_pond_find_patch(finished, symbol) >= 0 &&
        (order->locked == NULL || strchr(order->locked, symbol) == NULL))
      sdy_set_add(&squares, square);
  }
  return squares;
}

/* FALSE when the order does not ask for all that is to be given up. */
static gboolean
relax(SdyOrder *order, SdyConcessions retreat)
{
  const SdySquareSet finished = find_finished_squares(order, order->pond);
  const SdyConcessions asked =
      (sdy_set_is_empty(&finished) ? 0 : SDY_CONCESSION_GROWTH) |
      (sdy_set_is_empty(&order->ducks) ? 0 : SDY_CONCESSION_DUCKS) |
      (order->symmetry == SDY_SYMMETRY_IDENTITY ? 0 : SDY_CONCESSION_SYMMETRY);

  if (retreat & SDY_CONCESSION_GROWTH)
    order->growth = SDY_GROWTH_FREE;
  if (retreat & SDY_CONCESSION_DUCKS)
    order->ducks = (SdySquareSet){ 0 };
  if (retreat & SDY_CONCESSION_SYMMETRY)
    order->symmetry = SDY_SYMMETRY_IDENTITY;
  return (retreat & ~asked) == 0;
}

static SdyConcessions
find_concessions(const SdyOrder *order, const SdyCandidate *candidate)
{
  const SdySquareSet before = find_finished_squares(order, order->pond);
  const SdySquareSet after = find_finished_squares(order, candidate->pond);
  SdySquareSet missing = order->ducks;

  sdy_set_subtract(&missing, &candidate->solution);
  return (sdy_set_equal(&before, &after) ? 0 : SDY_CONCESSION_GROWTH) |
         (sdy_set_is_empty(&missing) ? 0 : SDY_CONCESSION_DUCKS) |
         (sdy_outlines_are_symmetric(candidate->pond, order->symmetry) ? 0
                                                                       : SDY_CONCESSION_SYMMETRY) |
         (order->difficulty == SDY_DIFFICULTY_NONE || order->difficulty == candidate->difficulty
              ? 0
              : SDY_CONCESSION_GRADE);
}

/* The pond of what it returns may have another grade. */
static SdyCandidate *
try_order(const SdyOrder *order, gint64 work, GCancellable *cancellable)
{
  const guint64 kind = ((sdy_pond_get_size(order->pond) * 8 + sdy_pond_get_ducks(order->pond)) * 8 +
                        order->difficulty) *
                           8 +
                       order->symmetry;
  SdyMakingContext context = { sdy_first_random_state(order->seed, kind), work,
                               SDY_TECHNIQUES_QUICK, cancellable };
  SdyCandidate *found = g_new0(SdyCandidate, 1);
  g_auto(SdyOrderStart) start;

  found->obstacle = sdy_order_start_init(&start, order, &context, &found->trouble);
  if (found->obstacle != SDY_OBSTACLE_NONE)
    return found;

  sdy_search_for_order(&start, order->difficulty, &context, found);
  if (found->pond == NULL) {
    found->obstacle = SDY_OBSTACLE_NOT_FOUND;
    return found;
  }
  if (order->difficulty != SDY_DIFFICULTY_NONE && found->difficulty != order->difficulty)
    found->obstacle = SDY_OBSTACLE_GRADE;
  if (order->is_picture || start.is_blank) {
    g_autoptr(SdyPond) lettered = sdy_pond_reletter(found->pond);

    sdy_set_pond(&found->pond, lettered);
  }
  found->colours = order->is_picture ? sdy_shade_patches(found->pond, order->pond, &order->colours)
                                     : order->colours;
  return found;
}

/* Takes the pond of `nearer`, and keeps the reason why the order itself failed. */
static void
adopt(SdyCandidate *candidate, SdyCandidate *nearer)
{
  const SdyCandidate failure = *candidate;

  *candidate = *nearer;
  candidate->obstacle = failure.obstacle;
  candidate->trouble = failure.trouble;
  nearer->pond = failure.pond;
}

static void
find_nearest(SdyCandidate *candidate, const SdyOrder *order, GCancellable *cancellable)
{
  int searches = 1;

  for (guint i = 1; i < G_N_ELEMENTS(retreats) && searches < MOST_SEARCHES; i++) {
    const gboolean is_allowed =
        retreats[i] == SDY_CONCESSION_GROWTH && order->growth == SDY_GROWTH_IF_NEEDED;
    SdyOrder relaxed = *order;

    if (!relax(&relaxed, retreats[i]) || (candidate->pond != NULL && !is_allowed))
      continue;

    g_autoptr(SdyCandidate) found =
        try_order(&relaxed, get_work_limit(order->pond) / (is_allowed ? 1 : 2), cancellable);
    searches += found->obstacle == SDY_OBSTACLE_NOT_FOUND;
    if (is_allowed) {
      candidate->obstacle =
          found->pond == NULL && candidate->pond != NULL ? SDY_OBSTACLE_GRADE : found->obstacle;
      candidate->trouble = found->trouble;
    }
    if (found->pond != NULL && (candidate->pond == NULL || found->obstacle == SDY_OBSTACLE_NONE))
      adopt(candidate, found);
  }
}

SdyCandidate *
sdy_fill_order(const SdyOrder *order, GCancellable *cancellable)
{
  g_return_val_if_fail(order->difficulty <= SDY_DIFFICULTY_EXPERT, NULL);

  g_autoptr(SdyCandidate) candidate = try_order(order, get_work_limit(order->pond), cancellable);
  if (candidate->obstacle != SDY_OBSTACLE_NONE)
    find_nearest(candidate, order, cancellable);
  if (g_cancellable_is_cancelled(cancellable))
    return NULL;
  if (candidate->pond != NULL)
    candidate->concessions = find_concessions(order, candidate);
  if (candidate->pond != NULL && candidate->concessions == 0) {
    candidate->obstacle = SDY_OBSTACLE_NONE;
    candidate->trouble = (SdySquareSet){ 0 };
  }
  return g_steal_pointer(&candidate);
}

void
sdy_candidate_free(SdyCandidate *candidate)
{
  if (candidate == NULL)
    return;
  sdy_set_pond(&candidate->pond, NULL);
  g_free(candidate);
}
