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
paint_duck_count(cairo_t *cr, int ducks, gboolean in_patch, double middle, double top)
{
  const SdyColour ink = sdy_theme_get_inks(SDY_THEME_LIGHT)->ink;
  const double inset = in_patch ? 5 : 0;
  g_autofree char *count = g_strdup_printf("× %d", ducks);

  if (in_patch) {
    sdy_pen_rounded_box(cr, middle - FOOTER + 1, top + 1, FOOTER - 2, FOOTER - 2, 8);
    sdy_pen_set_colour(cr, sdy_fill_get_colour(2, SDY_THEME_LIGHT), 1);
    cairo_fill_preserve(cr);
    sdy_pen_set_colour(cr, ink, 1);
    cairo_set_line_width(cr, 3);
    cairo_stroke(cr);
  }
  sdy_paint_duck(cr, (SdyDuck){ SDY_POSE_CALM }, middle - FOOTER + inset, top + inset,
                 FOOTER - 2 * inset);
  sdy_pen_set_colour(cr, ink, 1);
  sdy_pen_label(cr, count, middle + FOOTER / 2.0, top + FOOTER / 2.0, FOOTER / 2.0);
}

/* Small patches add a duck in a patch, with its own count. */
static void
paint_duck_counts(cairo_t *cr, const SdyPond *pond)
{
  const double length = sdy_pond_get_size(pond) * SQUARE;
  const double apart = sdy_pond_has_small_patches(pond) ? 1.25 * FOOTER : 0;

  paint_duck_count(cr, sdy_pond_get_ducks(pond), FALSE, length / 2 - apart, length + MARGIN / 2.0);
  if (sdy_pond_has_small_patches(pond))
    paint_duck_count(cr, sdy_pond_get_patch_ducks(pond), TRUE, length / 2 + apart,
                     length + MARGIN / 2.0);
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
    paint_duck_counts(cr, pond);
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
