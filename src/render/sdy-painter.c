#include "sdy-painter.h"

#include "sdy-marks.h"
#include "sdy-pen.h"

#include <math.h>

typedef struct {
  cairo_t *cr;
  const SdyScene *scene;
  SdyTheme theme;
  int size;
  double side;
  SdySquareSet squares; /* those to draw */
} Canvas;

/* Whether a wall runs between two squares. The pond's edge is drawn separately. */
static gboolean
is_wall(const SdyPond *pond, SdySquare a, SdySquare b)
{
  const int size = sdy_pond_get_size(pond);

  return sdy_square_is_inside(a, size) && sdy_square_is_inside(b, size) &&
         sdy_pond_get_symbol(pond, a) != sdy_pond_get_symbol(pond, b);
}

static char
letter_at(const SdyScene *scene, SdySquare square)
{
  const char symbol = sdy_pond_get_symbol(scene->pond, square);

  return scene->letters && symbol != SDY_UNPAINTED ? symbol : '\0';
}

SdyLook
sdy_scene_get_look(const SdyScene *scene, SdySquare square)
{
  const int size = sdy_pond_get_size(scene->pond);
  const char *symbols = sdy_pond_get_symbols(scene->pond);
  const char own = symbols[sdy_square_index(square, size)];
  SdyLook look = { scene->cells[square.row][square.col], sdy_scene_get_colour(scene, square),
                   letter_at(scene, square) };

  for (int side = 0; side < 4; side++) {
    const SdySquare next = sdy_square_beside(square, side);
    const SdySquare corner = sdy_square_beside(next, (side + 1) % 4);

    if (!sdy_square_is_inside(next, size))
      look.shore |= 1U << side;
    else if (symbols[sdy_square_index(next, size)] != own)
      look.walls |= 1U << side;
    if (sdy_square_is_inside(corner, size) && symbols[sdy_square_index(corner, size)] != own)
      look.walls |= 16U << side;
  }
  /* A wall along a side covers both of its corners. */
  const guint sides = look.walls & 15U;
  look.walls |= ((sides | sides >> 1 | sides << 3) & 15U) << 4;
  return look;
}

static double
wall_width(const Canvas *canvas)
{
  const double width = fmin(fmax(1.2, canvas->side * 0.075), 3.4 + canvas->side / 60) *
                       sdy_theme_get_inks(canvas->theme)->wall_weight;

  /* Half falls on each square, so an even width keeps both halves on whole pixels. */
  return canvas->side < 22 || canvas->theme == SDY_THEME_PAPER ? width
                                                               : 2 * fmax(1, round(width / 2));
}

static void
trace_shore(const Canvas *canvas, double inset)
{
  const double length = canvas->size * canvas->side - 2 * inset;
  const double radius = canvas->theme == SDY_THEME_PAPER ? 0 : CLAMP(canvas->side * 0.2, 3, 14);

  sdy_pen_rounded_box(canvas->cr, inset, inset, length, length, fmax(0, radius - inset));
}

/* One fill for each colour, so that no seams show between its squares. */
static void
paint_patches(const Canvas *canvas)
{
  const gboolean plain = canvas->theme == SDY_THEME_PAPER && !canvas->scene->letters;
  SdySquareSet by_colour[SDY_PATCH_COLOURS + 1] = { 0 };

  SDY_FOR_EACH_IN_SET (square, &canvas->squares)
    sdy_set_add(&by_colour[plain ? SDY_NO_COLOUR : sdy_scene_get_colour(canvas->scene, square)],
                square);

  for (int colour = 0; colour <= SDY_NO_COLOUR; colour++) {
    if (sdy_set_is_empty(&by_colour[colour]))
      continue;

    SDY_FOR_EACH_IN_SET (square, &by_colour[colour])
      cairo_rectangle(canvas->cr, square.col * canvas->side, square.row * canvas->side,
                      canvas->side, canvas->side);
    sdy_pen_set_colour(canvas->cr, sdy_patch_colour(canvas->theme, colour), 1);
    cairo_fill(canvas->cr);
  }
}

static void
paint_grid(const Canvas *canvas)
{
  const SdyInks *inks = sdy_theme_get_inks(canvas->theme);
  const double length = canvas->size * canvas->side;
  const double width =
      canvas->theme == SDY_THEME_PAPER ? fmax(0.35, canvas->side / 60) : fmin(1, canvas->side / 20);

  for (int i = 1; i < canvas->size; i++) {
    cairo_rectangle(canvas->cr, i * canvas->side, 0, width, length);
    cairo_rectangle(canvas->cr, 0, i * canvas->side, length, width);
  }
  sdy_pen_set_colour(canvas->cr, inks->wall, inks->grid_alpha);
  cairo_fill(canvas->cr);
}

/* The walls above and to the left of each square in the given rows and columns. */
static void
paint_walls(const Canvas *canvas, SdySquare first, SdySquare last)
{
  const double width = wall_width(canvas);
  const double side = canvas->side;

  for (int row = first.row; row <= last.row; row++) {
    for (int col = first.col; col <= last.col; col++) {
      const SdySquare square = { row, col };
      const double x = col * side - width / 2;
      const double y = row * side - width / 2;

      if (is_wall(canvas->scene->pond, square, (SdySquare){ row - 1, col }))
        cairo_rectangle(canvas->cr, x, y, side + width, width);
      if (is_wall(canvas->scene->pond, square, (SdySquare){ row, col - 1 }))
        cairo_rectangle(canvas->cr, x, y, width, side + width);
    }
  }
  sdy_pen_set_colour(canvas->cr, sdy_theme_get_inks(canvas->theme)->wall, 1);
  cairo_fill(canvas->cr);
}

static void
paint_shore(const Canvas *canvas)
{
  const double width = fmax(wall_width(canvas), fmin(3, canvas->side / 8));

  trace_shore(canvas, width / 2);
  sdy_pen_set_colour(canvas->cr, sdy_theme_get_inks(canvas->theme)->wall, 1);
  cairo_set_line_width(canvas->cr, width);
  cairo_stroke(canvas->cr);
}

static void
paint_cells(const Canvas *canvas, gboolean ground)
{
  SDY_FOR_EACH_IN_SET (square, &canvas->squares) {
    const SdyCell cell = canvas->scene->cells[square.row][square.col];
    const char letter = letter_at(canvas->scene, square);

    if (cell.marks == 0 && cell.group == 0 && letter == '\0')
      continue;

    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, square.col * canvas->side, square.row * canvas->side);
    if (ground)
      sdy_paint_cell_ground(canvas->cr, canvas->theme, cell, canvas->side);
    else
      sdy_paint_cell_marks(canvas->cr, canvas->theme, cell, letter, canvas->side);
    cairo_restore(canvas->cr);
  }
}

static void
paint_area(cairo_t *cr, const SdyScene *scene, SdyTheme theme, double side, SdySquare first,
           SdySquare last)
{
  Canvas canvas = { cr, scene, theme, sdy_pond_get_size(scene->pond), side };
  const gboolean at_shore = first.row == 0 || first.col == 0 || last.row == canvas.size - 1 ||
                            last.col == canvas.size - 1;

  for (int row = first.row; row <= last.row; row++)
    canvas.squares.rows[row] = (2U << last.col) - (1U << first.col);

  cairo_save(cr);
  if (at_shore) {
    trace_shore(&canvas, fmin(1, side / 12));
    cairo_clip(cr);
  }
  paint_patches(&canvas);
  paint_cells(&canvas, TRUE);
  paint_grid(&canvas);
  paint_walls(&canvas, (SdySquare){ first.row - 1, first.col - 1 },
              (SdySquare){ last.row + 1, last.col + 1 });
  cairo_restore(cr);
  if (at_shore)
    paint_shore(&canvas);
  paint_cells(&canvas, FALSE);
}

void
sdy_paint_pond(cairo_t *cr, const SdyScene *scene, SdyTheme theme, double side)
{
  const int last = sdy_pond_get_size(scene->pond) - 1;

  cairo_save(cr);
  paint_area(cr, scene, theme, side, (SdySquare){ 0, 0 }, (SdySquare){ last, last });
  cairo_restore(cr);
}

void
sdy_paint_square(cairo_t *cr, const SdyScene *scene, SdyTheme theme, double side, SdySquare square)
{
  cairo_save(cr);
  cairo_rectangle(cr, 0, 0, side, side);
  cairo_clip(cr);
  cairo_translate(cr, -square.col * side, -square.row * side);
  paint_area(cr, scene, theme, side, square, square);
  cairo_restore(cr);
}

void
sdy_paint_line_number(cairo_t *cr, SdyTheme theme, int number, SdyLineState state, double side)
{
  const SdyInks *inks = sdy_theme_get_inks(theme);
  g_autofree char *text = g_strdup_printf("%d", number);
  const double middle = side / 2;

  /* A disc for a satisfied line and a diamond for an overfull one: shape as well as colour. */
  if (state == SDY_LINE_SATISFIED) {
    sdy_pen_circle(cr, middle, middle, side * 0.44);
  } else if (state == SDY_LINE_OVERFULL) {
    cairo_move_to(cr, middle, 0);
    cairo_line_to(cr, side, middle);
    cairo_line_to(cr, middle, side);
    cairo_line_to(cr, 0, middle);
  }
  sdy_pen_set_colour(cr, state == SDY_LINE_OVERFULL ? inks->error : inks->success, 1);
  cairo_fill(cr);
  sdy_pen_set_colour(cr, state == SDY_LINE_OPEN ? inks->quiet : inks->backing, 1);
  sdy_pen_label(cr, text, middle, middle, side * (side < 20 ? 0.62 : 0.52));
}
