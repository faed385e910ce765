#include "sdy-water-request.h"

#include "making/sdy-making-context.h"
#include "sdy-assessment.h"
#include "sdy-symmetric-patches.h"

enum {
  WORK = 6000000,
  MOST_TRIES = 24, /* for the grade that is asked for */
};

typedef struct {
  const SdyRequest *request;
  const SdyPond *flooded;
  SdySquareSet solution;
  SdySquareSet holes; /* that have been added */
  SdyMakingContext context;
} Search;

static SdySquareSet
with_images(const Search *search, SdySquare square)
{
  const SdySquareSet alone = sdy_set_of(square);

  return sdy_set_with_images(&alone, sdy_pond_get_size(search->flooded), search->request->symmetry);
}

static SdyDeduction
deduce(Search *search, const SdySquareSet *holes, SdyDifficulty ceiling)
{
  g_autoptr(SdyPond) pond = sdy_pond_with_paint(search->flooded, holes, SDY_HOLE);

  return sdy_making_deduce(&search->context, pond, ceiling);
}

/* The squares that may become holes, together with their images. A hole would drop a given. */
static SdySquareSet
find_spare_squares(const Search *search)
{
  const char *locked = search->request->locked != NULL ? search->request->locked : "";
  SdySquareSet unlocked = { 0 };
  SdySquareSet spare = { 0 };

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(search->flooded)) {
    if (strchr(locked, sdy_pond_get_symbol(search->flooded, square)) == NULL)
      sdy_set_add(&unlocked, square);
  }
  sdy_set_subtract(&unlocked, &search->solution);
  sdy_set_subtract(&unlocked, &sdy_pond_get_givens(search->flooded)->crosses);
  SDY_FOR_EACH_IN_SET (square, &unlocked) {
    const SdySquareSet images = with_images(search, square);

    if (sdy_set_is_within(&images, &unlocked))
      sdy_set_add(&spare, square);
  }
  return spare;
}

/* Adds holes where logic is stuck, in water if it can. FALSE if that does not get it to the end. */
static gboolean
add_holes(Search *search, SdyDifficulty ceiling)
{
  const SdySquareSet spare = find_spare_squares(search);
  const SdySquareSet water = sdy_pond_get_symbol_squares(search->flooded, SDY_WATER);

  search->holes = (SdySquareSet){ 0 };
  while (sdy_making_can_go_on(&search->context)) {
    const SdyDeduction stuck = deduce(search, &search->holes, ceiling);
    const SdySquareSet choices = sdy_set_both(&stuck.open, &spare);
    const SdySquareSet wet = sdy_set_both(&choices, &water);

    if (stuck.solved || sdy_set_is_empty(&choices))
      return stuck.solved;

    const SdySquareSet images = with_images(
        search, sdy_random_square(&search->context, sdy_set_is_empty(&wet) ? &choices : &wet));
    sdy_set_unite(&search->holes, &images);
  }
  return FALSE;
}

static void
drop_needless_holes(Search *search, SdyDifficulty ceiling)
{
  SdySquareSet untried = search->holes;

  while (!sdy_set_is_empty(&untried) && sdy_making_can_go_on(&search->context)) {
    const SdySquareSet images = with_images(search, sdy_random_square(&search->context, &untried));
    const SdySquareSet fewer = sdy_set_without(&search->holes, &images);

    sdy_set_subtract(&untried, &images);
    if (deduce(search, &fewer, ceiling).solved)
      search->holes = fewer;
  }
}

/* One with a duck on a random square if there is such a one, so that tries differ. */
static gboolean
choose_solution(Search *search)
{
  const SdySquareSet water = sdy_pond_get_symbol_squares(search->flooded, SDY_WATER);
  SdySquareSet ducks = search->request->ducks;
  SdySolveOptions options = { 1, SDY_BUDGET_QUICK, &ducks };

  sdy_set_add(&ducks, sdy_random_square(&search->context, &water));

  SdySolveResult found = sdy_making_solve(&search->context, search->flooded, &options);
  if (found.count == 0) {
    ducks = search->request->ducks;
    found = sdy_making_solve(&search->context, search->flooded, &options);
  }
  search->solution = found.first;
  return found.count > 0;
}

static void
offer(Search *search, SdyDifficulty ceiling, SdyCandidate *candidate)
{
  const SdyDifficulty wanted = search->request->difficulty;
  const SdyDifficulty grade =
      MAX(deduce(search, &search->holes, ceiling).hardest, SDY_DIFFICULTY_EASY);
  const gboolean is_met = wanted == SDY_DIFFICULTY_NONE || grade == wanted;

  if (candidate->pond != NULL && grade <= candidate->difficulty)
    return;
  sdy_set_pond(&candidate->pond, NULL);
  *candidate =
      (SdyCandidate){ is_met ? SDY_OBSTACLE_NONE : SDY_OBSTACLE_GRADE,
                      .pond = sdy_pond_with_paint(search->flooded, &search->holes, SDY_HOLE),
                      .solution = search->solution,
                      .difficulty = grade,
                      .concessions = is_met ? 0 : SDY_CONCESSION_GRADE,
                      .colours = search->request->colours };
}

static SdyCandidate *
settle_with_holes(const SdyRequest *request, GCancellable *cancellable)
{
  const SdySquareSet unpainted = sdy_pond_get_symbol_squares(request->pond, SDY_UNPAINTED);
  g_autoptr(SdyPond) flooded = sdy_pond_with_paint(request->pond, &unpainted, SDY_WATER);
  const SdyDifficulty ceiling =
      request->difficulty != SDY_DIFFICULTY_NONE ? request->difficulty : SDY_DIFFICULTY_HARD;
  Search search = { request, flooded,
                    .context = { sdy_first_random_state(request->seed, ceiling), WORK,
                                 SDY_TECHNIQUES_FOR_MAKING, cancellable } };
  SdyCandidate *candidate = g_new0(SdyCandidate, 1);

  candidate->obstacle =
      request->symmetry == SDY_SYMMETRY_IDENTITY ? SDY_OBSTACLE_WATER : SDY_OBSTACLE_NOT_FOUND;
  if (request->symmetry != SDY_SYMMETRY_IDENTITY &&
      !sdy_outlines_are_symmetric(flooded, request->symmetry)) {
    candidate->obstacle = SDY_OBSTACLE_NOT_SYMMETRIC;
    return candidate;
  }
  for (int i = 0; i < MOST_TRIES && candidate->obstacle != SDY_OBSTACLE_NONE &&
                  sdy_making_can_go_on(&search.context) && choose_solution(&search);
       i++) {
    if (add_holes(&search, ceiling)) {
      drop_needless_holes(&search, ceiling);
      offer(&search, ceiling, candidate);
    }
  }
  return candidate;
}

/* The request's own pond, if it needs no change. */
static SdyCandidate *
keep_if_sound(const SdyRequest *request, GCancellable *cancellable)
{
  const SdyAnswer answer = sdy_find_answer(request->pond, SDY_BUDGET_NORMAL, cancellable);

  if (!request->fewest_changes || request->symmetry != SDY_SYMMETRY_IDENTITY ||
      answer.verdict != SDY_VERDICT_ONE || !sdy_set_is_within(&request->ducks, &answer.ducks))
    return NULL;
  return g_memdup2(&(SdyCandidate){ .pond = sdy_pond_ref(request->pond),
                                    .solution = answer.ducks,
                                    .colours = request->colours },
                   sizeof(SdyCandidate));
}

SdyCandidate *
sdy_meet_water_request(const SdyRequest *request, GCancellable *cancellable)
{
  g_autoptr(SdyCandidate) candidate = keep_if_sound(request, cancellable);

  if (candidate == NULL)
    candidate = settle_with_holes(request, cancellable);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&candidate);
}
