#include "sdy-figure.h"

#include "sdy-painter.h"

/* The painter's lines have a least and a greatest width. Small squares are drawn at their own size,
 * which keeps their walls thick; large ones at this size, and scaled up. */
#define LARGEST_DRAWN_SIDE 48.0

void
sdy_paint_figure(cairo_t *cr, const SdyPond *pond, const SdySquareSet *solution, SdyTheme theme,
                 double length)
{
  const double side = length / sdy_pond_get_size(pond);
  const double drawn_side = MIN(side, LARGEST_DRAWN_SIDE);
  SdyScene scene;

  sdy_scene_init(&scene, pond);
  if (solution != NULL)
    sdy_scene_mark(&scene, solution, SDY_CELL_DUCK);

  cairo_save(cr);
  cairo_scale(cr, side / drawn_side, side / drawn_side);
  sdy_paint_pond(cr, &scene, theme, drawn_side);
  cairo_restore(cr);
}

cairo_status_t
sdy_append_to_bytes(void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append(array, data, length);
  return CAIRO_STATUS_SUCCESS;
}
