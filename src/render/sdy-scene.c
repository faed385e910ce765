#include "sdy-scene.h"

#include "sdy-referee.h"
#include "sdy-shape.h"

void
sdy_scene_init(SdyScene *scene, const SdyPond *pond)
{
  *scene = (SdyScene){ .pond = pond, .letters = sdy_pond_has_split_patch(pond) };
  sdy_choose_colours(pond, scene->colours);
}

void
sdy_scene_mark(SdyScene *scene, const SdySquareSet *squares, SdyCellMark mark)
{
  SDY_FOR_EACH_IN_SET (square, squares)
    scene->cells[square.row][square.col].marks |= mark;
}

void
sdy_scene_unmark(SdyScene *scene, guint marks)
{
  for (int row = 0; row < SDY_MAX_SIZE; row++) {
    for (int col = 0; col < SDY_MAX_SIZE; col++)
      scene->cells[row][col].marks &= ~marks;
  }
}

void
sdy_scene_spotlight(SdyScene *scene, const SdySquareSet *place)
{
  if (sdy_set_is_empty(place))
    return;

  SdySquareSet outside = { 0 };
  for (int row = 0; row < sdy_pond_get_size(scene->pond); row++)
    outside.rows[row] = ((1U << sdy_pond_get_size(scene->pond)) - 1) & ~place->rows[row];
  sdy_scene_mark(scene, &outside, SDY_CELL_VEILED);
}

void
sdy_scene_group(SdyScene *scene, const SdySquareSet *squares)
{
  SDY_FOR_EACH_IN_SET (square, squares) {
    guint group = SDY_GROUPED;

    for (int side = 0; side < 4; side++) {
      const SdySquare next = sdy_square_beside(square, side);

      if (!sdy_square_is_inside(next, SDY_MAX_SIZE) || !sdy_set_has(squares, next))
        group |= 1U << side;
    }
    scene->cells[square.row][square.col].group = group;
  }
}

void
sdy_scene_add_position(SdyScene *scene, const SdyPosition *position, gboolean conflicts)
{
  g_autoptr(GArray) breaks = sdy_rule_breaks(scene->pond, position);

  sdy_scene_mark(scene, sdy_position_get_duck_set(position), SDY_CELL_DUCK);
  sdy_scene_mark(scene, sdy_position_get_crosses(position), SDY_CELL_CROSS);
  for (int i = 0; i < SDY_MAX_SIZE; i++)
    scene->lines[SDY_UNIT_ROW][i] = scene->lines[SDY_UNIT_COLUMN][i] = SDY_LINE_SATISFIED;

  for (guint i = 0; i < breaks->len; i++) {
    const SdyRuleBreak *entry = &g_array_index(breaks, SdyRuleBreak, i);
    const gboolean overfull = conflicts && entry->too_many;

    if (entry->unit.kind != SDY_UNIT_PATCH)
      scene->lines[entry->unit.kind][entry->unit.index] =
          overfull ? SDY_LINE_OVERFULL : SDY_LINE_OPEN;
    if (overfull) {
      const SdySquareSet squares = sdy_pond_get_unit_squares(scene->pond, entry->unit);

      sdy_scene_mark(scene, &squares, SDY_CELL_OVERFULL);
    }
  }
  if (conflicts) {
    const SdySquareSet offenders = sdy_offending_ducks(scene->pond, position);

    sdy_scene_mark(scene, &offenders, SDY_CELL_CONFLICT);
  }
}

int
sdy_scene_get_colour(const SdyScene *scene, SdySquare square)
{
  const int patch = sdy_pond_get_patch(scene->pond, square);

  return patch >= 0 ? scene->colours[patch] : SDY_NO_COLOUR;
}
