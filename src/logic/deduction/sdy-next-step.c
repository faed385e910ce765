#include "sdy-next-step.h"

#include "ladder/sdy-ladder.h"
#include "sdy-referee.h"

static SdyUnit
unit_of(const SdyPond *pond, SdySquare square, SdyUnitKind kind)
{
  const int indices[] = { square.row, square.col, sdy_pond_get_patch(pond, square) };

  return (SdyUnit){ kind, indices[kind] };
}

static SdySquareSet
neighbours_of(const SdyPond *pond, SdySquare duck)
{
  SdySquareSet neighbours = { 0 };

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond)) {
    if (ABS(square.row - duck.row) <= 1 && ABS(square.col - duck.col) <= 1)
      sdy_set_add(&neighbours, square);
  }
  return neighbours;
}

/* The step that crosses the unmarked squares of `region` because of its ducks, if there are any
 * and `wanted` is NULL or among them. */
static SdyStep *
clear_region(const SdyPond *pond, const SdyPosition *position, const SdySquareSet *region,
             const SdySquare *wanted)
{
  g_autoptr(SdyStep) step = sdy_step_new(SDY_TECHNIQUE_CLEAR, SDY_FORM_OTHER);
  const SdySquareSet holes = sdy_pond_get_holes(pond);

  step->crosses = step->evidence = *region;
  sdy_set_intersect(&step->evidence, sdy_position_get_duck_set(position));
  sdy_set_subtract(&step->crosses, sdy_position_get_duck_set(position));
  sdy_set_subtract(&step->crosses, sdy_position_get_crosses(position));
  sdy_set_subtract(&step->crosses, &holes);
  if (wanted != NULL ? !sdy_set_has(&step->crosses, *wanted) : sdy_set_is_empty(&step->crosses))
    return NULL;
  return g_steal_pointer(&step);
}

/* A lone duck clears its units and its neighbours in one step. Several take a step for each. */
static SdyStep *
clear_around(const SdyPond *pond, const SdyPosition *position, SdySquare duck,
             const SdySquare *wanted)
{
  const int ducks = sdy_pond_get_ducks(pond);
  const SdyUnitKind last_kind =
      sdy_pond_get_patch(pond, duck) >= 0 ? SDY_UNIT_PATCH : SDY_UNIT_COLUMN;
  SdySquareSet around = neighbours_of(pond, duck);
  SdyUnits own = { 0 };
  SdyStep *step = ducks > 1 ? clear_region(pond, position, &around, wanted) : NULL;

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= last_kind && step == NULL; kind++) {
    const SdyUnit unit = unit_of(pond, duck, kind);
    const SdySquareSet squares = sdy_pond_get_unit_squares(pond, unit);
    SdySquareSet held = squares;

    sdy_set_unite(&around, &squares);
    own = sdy_units_join(own, sdy_units_of(unit));
    sdy_set_intersect(&held, sdy_position_get_duck_set(position));
    if (ducks > 1 && sdy_set_count(&held) == sdy_pond_get_unit_ducks(pond, unit) &&
        (step = clear_region(pond, position, &squares, wanted)))
      step->room.units = sdy_units_of(unit);
  }
  if (ducks == 1 && (step = clear_region(pond, position, &around, wanted)) != NULL)
    step->filled.units = own;
  return step;
}

static SdyStep *
find_clearing(const SdyPond *pond, const SdyPosition *position, const SdySquare *wanted)
{
  SdySquareSet unmarked = sdy_ruled_out(pond, position);
  SdyStep *step = NULL;

  sdy_set_subtract(&unmarked, sdy_position_get_crosses(position));
  if (sdy_set_is_empty(&unmarked))
    return NULL;
  for (int i = sdy_position_get_n_ducks(position) - 1; i >= 0 && step == NULL; i--)
    step = clear_around(pond, position, sdy_position_get_ducks(position)[i], wanted);
  return step;
}

GPtrArray *
sdy_plan_steps(const SdyPond *pond, const SdyPosition *position, const SdyStepQuery *query,
               GCancellable *cancellable)
{
  SdyStepQuery asked = *query;
  SdyStep *step = NULL;

  if (query->as_drawn ? sdy_pond_count_spare_ducks(pond) < 0 : !sdy_pond_is_finished(pond))
    return sdy_steps_new();
  if (asked.techniques & SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_CLEAR))
    step = find_clearing(pond, position, asked.square);
  if (asked.techniques & SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_TIGHT_FIT))
    asked.techniques |= SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_LAST_SQUARE);
  if (step == NULL)
    return sdy_ladder_for(pond)->plan_steps(pond, position, &asked, cancellable);

  GPtrArray *steps = sdy_steps_new();
  g_ptr_array_add(steps, step);
  return steps;
}

/* The duck comes from the row with the fewest open squares, where it gives the least away. */
SdyStep *
sdy_reveal_duck(const SdyPond *pond, const SdyPosition *position, const SdySquareSet *solution)
{
  SdyStep *step = sdy_step_new(SDY_TECHNIQUE_REVEAL, SDY_FORM_OTHER);
  SdySquareSet missing = *solution;
  SdySquareSet closed = sdy_ruled_out(pond, position);
  const SdySquareSet holes = sdy_pond_get_holes(pond);
  SdySquare best = { 0, 0 };
  int most_closed = -1;

  sdy_set_subtract(&missing, sdy_position_get_duck_set(position));
  sdy_set_unite(&closed, &holes);
  sdy_set_unite(&closed, sdy_position_get_crosses(position));
  SDY_FOR_EACH_IN_SET (square, &missing) {
    const int count = __builtin_popcount(closed.rows[square.row]);

    if (count > most_closed) {
      best = square;
      most_closed = count;
    }
  }
  sdy_set_add(&step->ducks, best);
  step->needs.units = sdy_units_of(unit_of(pond, best, SDY_UNIT_ROW));
  return step;
}
