#include "sdy-figure.h"

#include "sdy-painter.h"

/* The painter picks line widths for pixels, so it always draws at one size and is scaled. */
#define DRAWN_SIDE 48.0

void
sdy_paint_figure(cairo_t *cr, const SdyPond *pond, const SdySquareSet *solution, SdyTheme theme,
                 double length)
{
  const double scale = length / (sdy_pond_get_size(pond) * DRAWN_SIDE);
  SdyScene scene;

  sdy_scene_init(&scene, pond);
  if (solution != NULL)
    sdy_scene_mark(&scene, solution, SDY_CELL_DUCK);

  cairo_save(cr);
  cairo_scale(cr, scale, scale);
  sdy_paint_pond(cr, &scene, theme, DRAWN_SIDE);
  cairo_restore(cr);
}

cairo_status_t
sdy_append_to_bytes(void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append(array, data, length);
  return CAIRO_STATUS_SUCCESS;
}
