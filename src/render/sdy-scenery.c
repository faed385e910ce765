#include "sdy-scenery.h"

#include "sdy-pen.h"

#include <math.h>

static void
set_colour(cairo_t *cr, SdyTheme theme, SdyRgb by_day, SdyRgb by_night)
{
  sdy_pen_set_rgb(cr, sdy_theme_is_dark(theme) ? by_night : by_day, 1);
}

void
sdy_paint_lily_pad(cairo_t *cr, SdyTheme theme, double x, double y, double across, double down)
{
  const gboolean plain = sdy_theme_is_plain(theme);

  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, across, down);
  cairo_move_to(cr, 0.08, -0.08);
  cairo_arc(cr, 0, 0, 1, -0.5, 2 * G_PI - 1.05);
  cairo_close_path(cr);
  set_colour(cr, theme, plain ? 0x606060 : 0x6fc585, 0x2f7d5b);
  cairo_fill(cr);
  for (int vein = 0; vein < 5; vein++)
    sdy_pen_line(cr, 0, 0, 0.72 * cos(0.3 + 1.03 * vein), 0.72 * sin(0.3 + 1.03 * vein));
  cairo_set_line_width(cr, 0.06);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  set_colour(cr, theme, plain ? 0xc8c8c8 : 0x9bdca6, 0x3f9870);
  cairo_stroke(cr);
  cairo_restore(cr);
}

static void
paint_flower(cairo_t *cr, SdyTheme theme, double x, double y)
{
  static const double angles[] = { -1.3, 1.3, -0.88, 0.88, -0.44, 0.44, 0 };

  cairo_set_line_width(cr, 1);
  for (guint i = 0; i < G_N_ELEMENTS(angles); i++) {
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_rotate(cr, angles[i]);
    cairo_move_to(cr, 0, 0);
    sdy_pen_bend_to(cr, -14, -15, 0, -31);
    sdy_pen_bend_to(cr, 14, -15, 0, 0);
    set_colour(cr, theme, i < 4 ? 0xffc2d8 : 0xffdde9, i < 4 ? 0xcf8fb0 : 0xe8b6cd);
    cairo_fill_preserve(cr);
    set_colour(cr, theme, 0xf28fb4, 0xa9628a);
    cairo_stroke(cr);
    cairo_restore(cr);
  }
  sdy_pen_ellipse(cr, x, y - 3, 6, 4);
  set_colour(cr, theme, 0xffd23f, 0xe8c04a);
  cairo_fill(cr);
}

void
sdy_paint_lilies(cairo_t *cr, SdyTheme theme)
{
  sdy_paint_lily_pad(cr, theme, 34, 26, 29, 15);
  sdy_paint_lily_pad(cr, theme, 122, 56, 44, 22);
  sdy_paint_lily_pad(cr, theme, 54, 68, 17, 9);
  paint_flower(cr, theme, 118, 57);
}

/* A stalk or a leaf: where it leaves the water, and its tip. */
typedef struct {
  double foot, x, y;
} Stem;

static void
paint_leaf(cairo_t *cr, Stem leaf)
{
  const double knee = (leaf.y + SDY_REEDS_HEIGHT) / 2 - 20;

  cairo_move_to(cr, leaf.foot - 3, SDY_REEDS_HEIGHT);
  sdy_pen_bend_to(cr, leaf.foot - 5, knee, leaf.x, leaf.y);
  sdy_pen_bend_to(cr, leaf.foot + 7, knee, leaf.foot + 3, SDY_REEDS_HEIGHT);
  cairo_fill(cr);
}

static void
paint_bulrush(cairo_t *cr, SdyTheme theme, Stem stalk)
{
  const double lean = (stalk.x - stalk.foot) / 90;

  cairo_move_to(cr, stalk.foot, SDY_REEDS_HEIGHT);
  sdy_pen_bend_to(cr, stalk.foot, stalk.y + 90, stalk.x, stalk.y);
  cairo_set_line_width(cr, 3);
  set_colour(cr, theme, 0x3f9e62, 0x27694a);
  cairo_stroke(cr);
  sdy_pen_line(cr, stalk.x - 14 * lean, stalk.y + 14, stalk.x - 38 * lean, stalk.y + 40);
  cairo_set_line_width(cr, 10);
  set_colour(cr, theme, 0xa06a3f, 0x7a5336);
  cairo_stroke(cr);
}

void
sdy_paint_reeds(cairo_t *cr, SdyTheme theme)
{
  static const Stem behind[] = { { 34, 4, 96 }, { 62, 50, 70 }, { 88, 116, 84 } };
  static const Stem stalks[] = { { 46, 32, 38 }, { 70, 76, 4 }, { 84, 100, 56 } };
  static const Stem in_front[] = { { 42, 16, 128 }, { 58, 66, 104 }, { 94, 114, 132 } };

  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  set_colour(cr, theme, 0x86cf9a, 0x1c5340);
  for (guint i = 0; i < G_N_ELEMENTS(behind); i++)
    paint_leaf(cr, behind[i]);
  for (guint i = 0; i < G_N_ELEMENTS(stalks); i++)
    paint_bulrush(cr, theme, stalks[i]);
  set_colour(cr, theme, 0x4fb072, 0x2f7d5b);
  for (guint i = 0; i < G_N_ELEMENTS(in_front); i++)
    paint_leaf(cr, in_front[i]);
}

void
sdy_paint_wavelet(cairo_t *cr, SdyTheme theme)
{
  cairo_move_to(cr, 2, 2);
  sdy_pen_bend_to(cr, 15, 11, 28, 2);
  sdy_pen_bend_to(cr, 41, 11, 54, 2);
  cairo_set_line_width(cr, 2);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  sdy_pen_set_rgb(cr, 0xffffff, sdy_theme_is_dark(theme) ? 0.12 : 0.7);
  cairo_stroke(cr);
}
