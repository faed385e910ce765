#include "sdy-line-ends.h"

#include "sdy-numbering.h"
#include "sdy-texture.h"

void
sdy_append_line_numbers(GtkSnapshot *snapshot, SdyTiles *tiles, const SdyScene *scene,
                        const SdyGeometry *geometry, int rim)
{
  const SdyTileFormat *format = sdy_tiles_get_format(tiles);
  const int left = MAX(geometry->x - rim, geometry->gutter + 4);
  const int top = MAX(geometry->y - rim, geometry->gutter + 4);

  for (int i = 0; i < geometry->size; i++) {
    const int along = i * geometry->side + (geometry->side - format->number_side) / 2;
    const int number = sdy_line_number(i);

    if (geometry->y + along >= top)
      sdy_append_texture(snapshot,
                         sdy_tiles_get_number(tiles, number, scene->lines[SDY_UNIT_ROW][i]),
                         left - format->number_side - 2, geometry->y + along, format->scale);
    if (geometry->x + along >= left)
      sdy_append_texture(snapshot,
                         sdy_tiles_get_number(tiles, number, scene->lines[SDY_UNIT_COLUMN][i]),
                         geometry->x + along, top - format->number_side - 2, format->scale);
  }
}

SdySquareSet
sdy_scene_get_real_ducks(const SdyScene *scene)
{
  SdySquareSet ducks = { 0 };

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(scene->pond)) {
    const SdyMarks *marks = &scene->marks[square.row][square.col];

    if (marks->sign == SDY_SIGN_DUCK && marks->ink <= SDY_INK_TRIAL)
      sdy_set_add(&ducks, square);
  }
  return ducks;
}

static GdkTexture *
get_count(SdyTiles *tiles, int needed)
{
  const SdyLineState full = needed == 0 ? SDY_LINE_SATISFIED : SDY_LINE_BROKEN;

  return sdy_tiles_get_number(tiles, ABS(needed), needed > 0 ? SDY_LINE_OPEN : full);
}

void
sdy_append_line_counts(GtkSnapshot *snapshot, SdyTiles *tiles, const SdyScene *scene,
                       const SdyGeometry *geometry, int rim, int right, int bottom)
{
  const SdyTileFormat *format = sdy_tiles_get_format(tiles);
  const SdySquareSet ducks = sdy_scene_get_real_ducks(scene);
  const int length = geometry->size * geometry->side;
  const int x = MIN(geometry->x + length + rim, right) + 2;
  const int y = MIN(geometry->y + length + rim, bottom) + 2;
  const int wanted = sdy_pond_get_ducks(scene->pond);
  int held[2][SDY_MAX_SIZE] = { { 0 } };

  SDY_FOR_EACH_IN_SET (duck, &ducks) {
    held[SDY_UNIT_ROW][duck.row]++;
    held[SDY_UNIT_COLUMN][duck.col]++;
  }
  for (int i = 0; i < geometry->size; i++) {
    const int along = i * geometry->side + (geometry->side - format->number_side) / 2;

    if (geometry->y + along + format->number_side <= y)
      sdy_append_texture(snapshot, get_count(tiles, wanted - held[SDY_UNIT_ROW][i]), x,
                         geometry->y + along, format->scale);
    if (geometry->x + along + format->number_side <= x)
      sdy_append_texture(snapshot, get_count(tiles, wanted - held[SDY_UNIT_COLUMN][i]),
                         geometry->x + along, y, format->scale);
  }
}
