#include "sdy-step-scene.h"

/* What the nudge's sentence names, and no more. */
static SdySquareSet
get_nudged_place(const SdyPond *pond, const SdyStep *step)
{
  const SdyUnitSet units = step->reason.subject;
  SdySquareSet place = { 0 };

  if (step->consequences != NULL)
    return step->crosses;
  if (units.members == 0)
    return step->region;

  for (int index = -1; (index = g_bit_nth_lsf(units.members, index)) >= 0;) {
    const SdySquareSet squares = sdy_pond_get_unit_squares(pond, (SdyUnit){ units.kind, index });

    sdy_set_unite(&place, &squares);
  }
  return place;
}

void
sdy_scene_add_nudge(SdyScene *scene, const SdyStep *step)
{
  const SdySquareSet place = get_nudged_place(scene->pond, step);

  scene->letters = TRUE; /* the sentences name patches by letter */
  sdy_scene_spotlight(scene, &place);
}

static void
add_chain(SdyScene *scene, const GArray *chain, SdySquareSet *place)
{
  for (guint i = 0; i < chain->len; i++) {
    const SdySquare duck = g_array_index(chain, SdySquare, i);
    SdyCell *cell = &scene->cells[duck.row][duck.col];

    cell->marks |= SDY_CELL_HINT_DUCK;
    cell->number = (guint8) (i + 1);
    sdy_set_add(place, duck);
  }
}

void
sdy_scene_add_step(SdyScene *scene, const SdyStep *step)
{
  const struct {
    const SdySquareSet *squares;
    SdyCellMark mark;
  } layers[] = {
    { &step->evidence, SDY_CELL_OUTLINED },
    { &step->dead_end, SDY_CELL_DEAD_END },
    { &step->chain_crosses, SDY_CELL_SUPPOSED_CROSS },
    { &step->ducks, SDY_CELL_HINT_DUCK },
    { &step->crosses, SDY_CELL_HINT_CROSS },
  };
  SdySquareSet place = step->region;

  for (guint i = 0; i < G_N_ELEMENTS(layers); i++) {
    sdy_scene_mark(scene, layers[i].squares, layers[i].mark);
    sdy_set_unite(&place, layers[i].squares);
  }
  for (guint i = 0; step->groups != NULL && i < step->groups->len; i++)
    sdy_scene_group(scene, &g_array_index(step->groups, SdySquareSet, i));
  if (step->chain != NULL)
    add_chain(scene, step->chain, &place);
  scene->letters = TRUE;
  sdy_scene_spotlight(scene, &place);
}
