#include "sdy-duck.h"

#include "sdy-pen.h"

static const SdyColour outline = { 0.133, 0.188, 0.235 };
static const SdyColour feathers = { 1, 0.847, 0.239 };
static const SdyColour wing = { 0.851, 0.643, 0 };
static const SdyColour beak = { 1, 0.541, 0.122 };
static const SdyColour white = { 1, 1, 1 };

static void
fill_outlined(cairo_t *cr, SdyColour colour)
{
  cairo_close_path(cr);
  sdy_pen_set_colour(cr, colour, 1);
  cairo_fill_preserve(cr);
  sdy_pen_set_colour(cr, outline, 1);
  cairo_stroke(cr);
}

/* In a box of 100 × 100. */
static void
draw_duck(cairo_t *cr, gboolean in_colour)
{
  cairo_move_to(cr, 74, 33);
  cairo_curve_to(cr, 84.7, 31.7, 90.3, 33.3, 91, 38);
  cairo_curve_to(cr, 89, 43.3, 83, 45.3, 73, 44);
  fill_outlined(cr, in_colour ? beak : outline);

  cairo_move_to(cr, 13, 46);
  cairo_curve_to(cr, 20.3, 52.7, 30.7, 54.7, 44, 52);
  cairo_curve_to(cr, 32, 36, 42, 16, 59, 16);
  cairo_curve_to(cr, 77, 16, 83, 38, 71, 50);
  cairo_curve_to(cr, 86, 58, 82, 84, 54, 84);
  cairo_line_to(cr, 40, 84);
  cairo_curve_to(cr, 20, 84, 11, 66, 13, 46);
  fill_outlined(cr, in_colour ? feathers : outline);

  cairo_move_to(cr, 32, 63);
  cairo_curve_to(cr, 38.7, 73, 47.3, 74, 58, 66);
  sdy_pen_set_colour(cr, in_colour ? wing : white, 1);
  cairo_stroke(cr);

  sdy_pen_circle(cr, 64, 32, 3.9);
  sdy_pen_set_colour(cr, in_colour ? outline : white, 1);
  cairo_fill(cr);
}

void
sdy_paint_duck(cairo_t *cr, SdyTheme theme, double x, double y, double side, double alpha)
{
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, side / 100, side / 100);
  cairo_translate(cr, -2, 0);
  cairo_set_line_width(cr, CLAMP(100 / side, 3.5, 6));
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  if (alpha < 1) {
    cairo_rectangle(cr, 0, 0, 100, 100);
    cairo_clip(cr);
    cairo_push_group(cr);
  }
  draw_duck(cr, theme != SDY_THEME_PAPER);
  if (alpha < 1) {
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, alpha);
  }
  cairo_restore(cr);
}
