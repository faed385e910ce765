#include "sdy-marks.h"

#include "sdy-duck.h"
#include "sdy-pen.h"

#include <math.h>

/* Positions and lengths are given as fractions of the square's side. */
typedef struct {
  cairo_t *cr;
  SdyTheme theme;
  const SdyInks *inks;
  double side;
} Pen;

static void
stroke(const Pen *pen, SdyColour colour, double width)
{
  sdy_pen_set_colour(pen->cr, colour, 1);
  cairo_set_line_width(pen->cr, fmax(1.1, width * pen->side));
  cairo_stroke(pen->cr);
}

static void
line(const Pen *pen, double x1, double y1, double x2, double y2)
{
  sdy_pen_line(pen->cr, x1 * pen->side, y1 * pen->side, x2 * pen->side, y2 * pen->side);
}

static void
disc(const Pen *pen, double x, double y, double radius, SdyColour colour)
{
  sdy_pen_circle(pen->cr, x * pen->side, y * pen->side, radius * pen->side);
  sdy_pen_set_colour(pen->cr, colour, 1);
  cairo_fill(pen->cr);
}

static void
cross(const Pen *pen, double arm, SdyColour colour, double width)
{
  line(pen, 0.5 - arm, 0.5 - arm, 0.5 + arm, 0.5 + arm);
  line(pen, 0.5 + arm, 0.5 - arm, 0.5 - arm, 0.5 + arm);
  stroke(pen, colour, width);
}

static void
ring(const Pen *pen, double radius, SdyColour colour, gboolean dashed)
{
  const double dash = G_PI * radius * pen->side / 12;

  disc(pen, 0.5, 0.5, radius, pen->inks->backing);
  cairo_set_dash(pen->cr, &dash, dashed && pen->side >= 28 ? 1 : 0, 0);
  sdy_pen_circle(pen->cr, pen->side / 2, pen->side / 2, radius * pen->side);
  stroke(pen, colour, 0.035);
  cairo_set_dash(pen->cr, NULL, 0, 0);
}

static void
frame(const Pen *pen, double inset, SdyColour colour, double width)
{
  const double side = pen->side;

  sdy_pen_rounded_box(pen->cr, inset * side, inset * side, (1 - 2 * inset) * side,
                      (1 - 2 * inset) * side, 0.12 * side);
  stroke(pen, colour, width);
}

static void
label(const Pen *pen, const char *text, double x, double y, double height, SdyColour colour)
{
  sdy_pen_set_colour(pen->cr, colour, 1);
  sdy_pen_label(pen->cr, text, x * pen->side, y * pen->side, height * pen->side);
}

static void
badge(const Pen *pen, const char *text, SdyColour colour)
{
  disc(pen, 0.77, 0.77, 0.18, pen->inks->backing);
  disc(pen, 0.77, 0.77, 0.155, colour);
  label(pen, text, 0.77, 0.77, strlen(text) > 1 ? 0.19 : 0.25, pen->inks->backing);
}

static void
duck(const Pen *pen, double scale, double alpha)
{
  const double margin = (1 - scale) / 2 * pen->side;

  sdy_paint_duck(pen->cr, pen->theme, margin, margin, scale * pen->side, alpha);
}

static void
padlock(const Pen *pen)
{
  const double side = pen->side;

  cairo_new_sub_path(pen->cr);
  cairo_arc(pen->cr, 0.8 * side, 0.17 * side, 0.042 * side, G_PI, 0);
  stroke(pen, pen->inks->quiet, 0.025);
  sdy_pen_rounded_box(pen->cr, 0.73 * side, 0.18 * side, 0.14 * side, 0.11 * side, 0.02 * side);
  cairo_fill(pen->cr);
}

static void
sparkle(const Pen *pen)
{
  for (int i = 0; i < 8; i++) {
    const double radius = (i % 2 == 0 ? 1 : 0.32) * (0.06 + 2 / pen->side);

    cairo_line_to(pen->cr, (0.8 + radius * cos(i * G_PI_4)) * pen->side,
                  (0.2 + radius * sin(i * G_PI_4)) * pen->side);
  }
  sdy_pen_set_colour(pen->cr, pen->inks->accent, 1);
  cairo_fill(pen->cr);
}

static void
hatch(const Pen *pen)
{
  for (int i = 0; i <= 8; i++)
    line(pen, i / 4.0 + 0.1, -0.1, i / 4.0 - 1.1, 1.1);
  sdy_pen_set_colour(pen->cr, pen->inks->error, 0.3);
  cairo_set_line_width(pen->cr, 0.05 * pen->side);
  cairo_stroke(pen->cr);
}

/* The square's share of a rounded box that runs on wherever its group does. */
static void
group_outline(const Pen *pen, guint edges)
{
  const double top = (edges & 1U) ? 0.1 : -0.5;
  const double right = (edges & 2U) ? 0.9 : 1.5;
  const double bottom = (edges & 4U) ? 0.9 : 1.5;
  const double left = (edges & 8U) ? 0.1 : -0.5;
  const double side = pen->side;

  sdy_pen_rounded_box(pen->cr, left * side, top * side, (right - left) * side,
                      (bottom - top) * side, 0.14 * side);
  sdy_pen_set_colour(pen->cr, pen->inks->accent, 0.14);
  cairo_fill_preserve(pen->cr);
  stroke(pen, pen->inks->accent, 0.05);
}

void
sdy_paint_cell_ground(cairo_t *cr, SdyTheme theme, SdyCell cell, double side)
{
  const Pen pen = { cr, theme, sdy_theme_get_inks(theme), side };

  if ((cell.marks & (SDY_CELL_VEILED | SDY_CELL_OVERFULL | SDY_CELL_DEAD_END)) == 0 &&
      cell.group == 0)
    return;

  cairo_save(cr);
  cairo_rectangle(cr, 0, 0, side, side);
  cairo_clip(cr);
  if (cell.marks & (SDY_CELL_OVERFULL | SDY_CELL_DEAD_END))
    hatch(&pen);
  if (cell.marks & SDY_CELL_VEILED) {
    sdy_pen_set_colour(cr, pen.inks->backing, sdy_theme_is_dark(theme) ? 0.58 : 0.66);
    cairo_paint(cr);
  }
  if (cell.group != 0)
    group_outline(&pen, cell.group);
  cairo_restore(cr);
}

static void
paint_content(const Pen *pen, SdyCell cell)
{
  g_autofree char *number = cell.number > 0 ? g_strdup_printf("%d", cell.number) : NULL;

  if (cell.marks & SDY_CELL_DUCK) {
    duck(pen, 0.88, 1);
  } else if (cell.marks & SDY_CELL_HINT_DUCK) {
    ring(pen, 0.37, pen->inks->accent, TRUE);
    duck(pen, 0.6, 1);
    if (number != NULL)
      badge(pen, number, pen->inks->accent);
  } else if (cell.marks & SDY_CELL_HINT_CROSS) {
    ring(pen, 0.27, pen->inks->accent, TRUE);
    cross(pen, 0.11, pen->inks->accent, 0.055);
  } else if (cell.marks & SDY_CELL_RIVAL) {
    ring(pen, number != NULL || (cell.marks & SDY_CELL_FAINT_DUCK) ? 0.3 : 0.13, pen->inks->warning,
         cell.number == 2);
    if (number != NULL)
      label(pen, number, 0.5, 0.5, 0.34, pen->inks->warning);
    else if (cell.marks & SDY_CELL_FAINT_DUCK)
      duck(pen, 0.52, 1);
  } else if (cell.marks & SDY_CELL_FAINT_DUCK) {
    duck(pen, 0.72, 0.5);
  } else if (cell.marks & SDY_CELL_CROSS) {
    cross(pen, 0.135, pen->inks->ink, 0.055);
  } else if (cell.marks & SDY_CELL_SUPPOSED_CROSS) {
    cross(pen, 0.09, pen->inks->accent, 0.04);
  } else if (cell.marks & SDY_CELL_RULED_OUT) {
    disc(pen, 0.5, 0.5, 0.026 + 0.9 / pen->side, pen->inks->quiet);
  }
}

static void
paint_letter(const Pen *pen, char letter, gboolean framed)
{
  /* On a small square the letter takes a larger share, to stay legible. */
  const double height = CLAMP((7 + pen->side / 12) / pen->side, 0.12, 0.42);
  /* On paper the pond's edge is thick for its squares. */
  const double inset =
      framed || pen->theme == SDY_THEME_PAPER ? 0.14 : 0.1 * fmax(1, pen->inks->wall_weight);
  const double centre = inset + height * 0.48;

  label(pen, (const char[]){ letter, '\0' }, centre, centre, height, pen->inks->ink);
}

void
sdy_paint_cell_marks(cairo_t *cr, SdyTheme theme, SdyCell cell, char letter, double side)
{
  SdyInks inks = *sdy_theme_get_inks(theme);
  const Pen pen = { cr, theme, &inks, side };

  if (cell.marks & SDY_CELL_VEILED)
    inks.ink = inks.quiet;
  if (cell.marks & SDY_CELL_HINT_DUCK)
    cell.marks &= ~SDY_CELL_OUTLINED; /* its ring is enough */

  cairo_save(cr);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  if ((cell.marks & SDY_CELL_OUTLINED) && cell.group == 0)
    frame(&pen, 0.085, pen.inks->accent, 0.05);
  if (cell.marks & SDY_CELL_CHANGED)
    sparkle(&pen);
  if (cell.marks & SDY_CELL_CONFLICT)
    ring(&pen, 0.41, pen.inks->error, FALSE);

  if (cell.marks & SDY_CELL_LOCKED)
    padlock(&pen);
  paint_content(&pen, cell);
  if (letter != '\0' && (side >= 30 || !(cell.marks & SDY_CELL_DUCK)))
    paint_letter(&pen, letter,
                 cell.group != 0 || (cell.marks & (SDY_CELL_OUTLINED | SDY_CELL_CURSOR)));
  if (cell.marks & SDY_CELL_CONFLICT)
    badge(&pen, "!", pen.inks->error);
  if (cell.marks & SDY_CELL_CURSOR) {
    frame(&pen, 0.075, pen.inks->backing, 0.12);
    frame(&pen, 0.075, pen.inks->ink, 0.06);
  }
  cairo_restore(cr);
}
