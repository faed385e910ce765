#include "sdy-image.h"

#include "sdy-duck.h"
#include "sdy-figure.h"
#include "sdy-pen.h"
#include "sdy-verdict-sentences.h"

#include <cairo-svg.h>

enum {
  SQUARE = 48,
  MARGIN = 16,
  FOOTER = 40, /* for the duck count, when that is not 1 */
};

static int
width_of(const SdyPond *pond)
{
  return sdy_pond_get_size(pond) * SQUARE + 2 * MARGIN;
}

static int
height_of(const SdyPond *pond)
{
  return width_of(pond) + (sdy_pond_get_ducks(pond) > 1 ? FOOTER : 0);
}

/* A duck and "× 2" need no translation, and without them the puzzle could not be solved. */
static void
paint_duck_count(cairo_t *cr, const SdyPond *pond)
{
  const double length = sdy_pond_get_size(pond) * SQUARE;
  g_autofree char *count = g_strdup_printf("× %d", sdy_pond_get_ducks(pond));

  sdy_paint_duck(cr, (SdyDuck){ SDY_POSE_CALM }, length / 2 - FOOTER, length + MARGIN / 2.0,
                 FOOTER);
  sdy_pen_set_colour(cr, sdy_theme_get_inks(SDY_THEME_LIGHT)->ink, 1);
  sdy_pen_label(cr, count, (length + FOOTER) / 2, length + (MARGIN + FOOTER) / 2.0, FOOTER / 2.0);
}

static void
paint(cairo_surface_t *surface, const SdyFigure *figure)
{
  const SdyPond *pond = figure->pond;
  cairo_t *cr = cairo_create(surface);

  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_translate(cr, MARGIN, MARGIN);
  sdy_paint_figure(cr, figure, SDY_THEME_LIGHT, sdy_pond_get_size(pond) * SQUARE);
  if (sdy_pond_get_ducks(pond) > 1)
    paint_duck_count(cr, pond);
  cairo_destroy(cr);
}

static GBytes *
draw_svg(const SdyFigure *figure)
{
  const SdyPond *pond = figure->pond;
  GByteArray *file = g_byte_array_new();
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream(sdy_append_to_bytes, file,
                                                                 width_of(pond), height_of(pond));

  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  paint(surface, figure);
  cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
  return g_byte_array_free_to_bytes(file);
}

static GBytes *
draw_png(const SdyFigure *figure)
{
  const SdyPond *pond = figure->pond;
  /* Twice the pixels keep it sharp on dense screens; the big ponds have enough already. */
  const int density = sdy_pond_get_size(pond) <= 16 ? 2 : 1;
  GByteArray *file = g_byte_array_new();
  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, density * width_of(pond), density * height_of(pond));

  cairo_surface_set_device_scale(surface, density, density);
  paint(surface, figure);
  cairo_surface_write_to_png_stream(surface, sdy_append_to_bytes, file);
  cairo_surface_destroy(surface);
  return g_byte_array_free_to_bytes(file);
}

GBytes *
sdy_draw_image(SdyLevel *level, const SdyImageStyle *style, GCancellable *cancellable, char **gap)
{
  const SdyPond *pond = sdy_level_get_pond(level);
  const SdyAnswer answer = style->solution ? sdy_find_answer(pond, style->budget, cancellable)
                                           : (SdyAnswer){ SDY_VERDICT_UNKNOWN };
  const SdyFigure figure = { pond, &answer.ducks, &sdy_level_get_details(level)->colours };

  *gap = style->solution ? sdy_say_no_answer(answer.verdict, sdy_level_get_name(level)) : NULL;
  return style->svg ? draw_svg(&figure) : draw_png(&figure);
}
