#include "sdy-conflict.h"

#include "sdy-solver.h"

static gboolean
is_impossible(const SdyPond *pond, GCancellable *cancellable)
{
  const SdySolveResult result =
      sdy_solve(pond, &(SdySolveOptions){ .limit = 1, .budget = SDY_BUDGET_QUICK }, cancellable);

  return result.complete && result.count == 0;
}

gboolean
sdy_find_conflict(const SdyPond *pond, GCancellable *cancellable, SdySquareSet *trouble)
{
  if (!is_impossible(pond, cancellable))
    return FALSE;

  g_autoptr(SdyPond) needed = sdy_pond_ref(pond);
  *trouble = (SdySquareSet){ 0 };
  for (int patch = sdy_pond_get_patch_count(pond) - 1; patch >= 0; patch--) {
    const SdySquareSet squares =
        sdy_pond_get_unit_squares(pond, (SdyUnit){ SDY_UNIT_PATCH, patch });
    g_autoptr(SdyPond) without = sdy_pond_with_paint(needed, &squares, SDY_UNPAINTED);

    if (is_impossible(without, cancellable))
      sdy_set_pond(&needed, without);
    else
      sdy_set_unite(trouble, &squares);
  }
  if (sdy_set_is_empty(trouble)) {
    *trouble = sdy_pond_get_holes(pond);
    sdy_set_unite(trouble, &sdy_pond_get_givens(pond)->ducks);
    sdy_set_unite(trouble, &sdy_pond_get_givens(pond)->crosses);
  }
  return TRUE;
}
