/* The solver knows nothing of symmetry. So this asks it for any solution, takes a duck whose image
 * is missing, and tries that square and its images all as ducks and all as crosses. */
#include "sdy-symmetric-solution.h"

enum {
  QUESTIONS_PER_DUCK = 12,
};

typedef struct {
  const SdyPond *pond;
  SdySymmetry symmetry;
  SdyMakingContext *context;
  int questions_left;
  SdySolveResult result;
} Search;

static void
explore(Search *search, const SdySquareSet *ducks, const SdySquareSet *crosses)
{
  if (search->result.count > 0)
    return;
  if (search->questions_left-- <= 0 || !sdy_making_can_go_on(search->context)) {
    search->result.complete = FALSE;
    return;
  }

  const int size = sdy_pond_get_size(search->pond);
  const SdySolveResult any = sdy_making_solve(
      search->context, search->pond,
      &(SdySolveOptions){
          .limit = 1, .budget = SDY_BUDGET_QUICK, .ducks = ducks, .crosses = crosses });
  search->result.complete &= any.complete;
  if (any.count == 0)
    return;

  SdySquareSet lone = sdy_set_transform(&any.first, size, search->symmetry);
  sdy_set_subtract(&lone, &any.first);
  if (sdy_set_is_empty(&lone)) {
    search->result = any;
    return;
  }

  SdySquareSet chosen = { 0 };
  sdy_set_add(&chosen, sdy_random_square(search->context, &lone));

  SdySquareSet more_ducks = sdy_set_with_images(&chosen, size, search->symmetry);
  SdySquareSet more_crosses = more_ducks;
  sdy_set_unite(&more_ducks, ducks);
  sdy_set_unite(&more_crosses, crosses);
  explore(search, &more_ducks, crosses);
  explore(search, ducks, &more_crosses);
}

SdySolveResult
sdy_find_symmetric_solution(const SdyPond *pond, SdySymmetry symmetry, const SdySquareSet *kept,
                            SdyMakingContext *context)
{
  const int size = sdy_pond_get_size(pond);
  Search search = { pond,
                    symmetry,
                    context,
                    QUESTIONS_PER_DUCK * size * sdy_pond_get_ducks(pond),
                    { .complete = TRUE } };
  SdySquareSet crosses = { 0 };

  /* A duck cannot touch its image. */
  SDY_FOR_EACH_SQUARE (square, size) {
    const SdySquare image = sdy_square_transform(square, size, symmetry);

    if (MAX(ABS(image.row - square.row), ABS(image.col - square.col)) == 1)
      sdy_set_add(&crosses, square);
  }
  explore(&search, kept, &crosses);
  return search.result;
}
