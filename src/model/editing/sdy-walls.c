#include "sdy-walls.h"

#include "sdy-review.h"

static SdySquare
get_first(SdySquare a, SdySquare b)
{
  return (SdySquare){ MIN(a.row, b.row), MIN(a.col, b.col) };
}

gboolean
sdy_walls_have(const SdyWalls *walls, SdySquare a, SdySquare b)
{
  return sdy_set_has(a.row == b.row ? &walls->right : &walls->below, get_first(a, b));
}

void
sdy_walls_set(SdyWalls *walls, SdySquare a, SdySquare b, gboolean present)
{
  (present ? sdy_set_add : sdy_set_remove)(a.row == b.row ? &walls->right : &walls->below,
                                           get_first(a, b));
}

static void
add_if_neighbours(SdyWalls *walls, SdySquare a, SdySquare b, int size)
{
  if (sdy_square_is_inside(a, size) && sdy_square_is_inside(b, size) &&
      ABS(a.row - b.row) + ABS(a.col - b.col) == 1)
    sdy_walls_set(walls, a, b, TRUE);
}

char *
sdy_walls_to_text(const SdyWalls *walls)
{
  GString *text = g_string_new(NULL);

  SDY_FOR_EACH_IN_SET (at, &walls->right)
    g_string_append_printf(text, "%d,%d-%d,%d ", at.row, at.col, at.row, at.col + 1);
  SDY_FOR_EACH_IN_SET (at, &walls->below)
    g_string_append_printf(text, "%d,%d-%d,%d ", at.row, at.col, at.row + 1, at.col);
  return g_strchomp(g_string_free(text, FALSE));
}

/* -1 for anything but a row or a column. */
static int
read_line_index(const char *text)
{
  gint64 index = -1;

  g_ascii_string_to_signed(text, 10, 0, SDY_MAX_SIZE - 1, &index, NULL);
  return (int) index;
}

SdyWalls
sdy_walls_from_text(const char *text, int size)
{
  g_auto(GStrv) words = g_strsplit(text != NULL ? text : "", " ", 2 * SDY_MAX_SQUARES);
  SdyWalls walls = { 0 };

  for (guint i = 0; words[i] != NULL; i++) {
    g_auto(GStrv) parts = g_strsplit_set(words[i], ",-", 4);

    if (g_strv_length(parts) == 4)
      add_if_neighbours(&walls, (SdySquare){ read_line_index(parts[0]), read_line_index(parts[1]) },
                        (SdySquare){ read_line_index(parts[2]), read_line_index(parts[3]) }, size);
  }
  return walls;
}

SdyWalls
sdy_walls_move(const SdyWalls *walls, int size, SdyMoveSquare move, gconstpointer how)
{
  SdyWalls moved = { 0 };

  SDY_FOR_EACH_IN_SET (at, &walls->right)
    add_if_neighbours(&moved, move(at, size, how),
                      move((SdySquare){ at.row, at.col + 1 }, size, how), size);
  SDY_FOR_EACH_IN_SET (at, &walls->below)
    add_if_neighbours(&moved, move(at, size, how),
                      move((SdySquare){ at.row + 1, at.col }, size, how), size);
  return moved;
}

void
sdy_walls_remove_around(SdyWalls *walls, const SdySquareSet *squares)
{
  SDY_FOR_EACH_IN_SET (square, squares) {
    if (square.col > 0)
      sdy_set_remove(&walls->right, (SdySquare){ square.row, square.col - 1 });
    if (square.row > 0)
      sdy_set_remove(&walls->below, (SdySquare){ square.row - 1, square.col });
  }
  sdy_set_subtract(&walls->right, squares);
  sdy_set_subtract(&walls->below, squares);
}

static void
set_borders(SdyWalls *walls, const SdyPond *pond, gboolean present)
{
  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond)) {
    for (int side = 0; side < 4; side++) {
      const SdySquare beside = sdy_square_beside(square, side);

      if (sdy_square_is_inside(beside, sdy_pond_get_size(pond)) &&
          sdy_pond_get_symbol(pond, beside) != sdy_pond_get_symbol(pond, square))
        sdy_walls_set(walls, square, beside, present);
    }
  }
}

SdyWalls
sdy_walls_of(const SdyPond *pond, const SdyWalls *loose)
{
  SdyWalls walls = *loose;

  set_borders(&walls, pond, TRUE);
  return walls;
}

static void
flood(const SdyWalls *walls, int size, SdySquare square, SdySquareSet *rest, SdySquareSet *area)
{
  sdy_set_remove(rest, square);
  sdy_set_add(area, square);
  for (int side = 0; side < 4; side++) {
    const SdySquare beside = sdy_square_beside(square, side);

    if (sdy_square_is_inside(beside, size) && sdy_set_has(rest, beside) &&
        !sdy_walls_have(walls, square, beside))
      flood(walls, size, beside, rest, area);
  }
}

static int
compare_largest_first(gconstpointer a, gconstpointer b)
{
  return sdy_set_count(b) - sdy_set_count(a);
}

/* The SdySquareSets that the walls enclose, the largest first. Holes are in none. */
static GArray *
list_areas(const SdyWalls *walls, const SdyPond *pond)
{
  GArray *areas = g_array_new(FALSE, FALSE, sizeof(SdySquareSet));
  SdySquareSet rest = { 0 };

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond)) {
    if (sdy_pond_get_symbol(pond, square) != SDY_HOLE)
      sdy_set_add(&rest, square);
  }
  while (!sdy_set_is_empty(&rest)) {
    SdySquareSet area = { 0 };

    flood(walls, sdy_pond_get_size(pond), sdy_set_first_from(&rest, 0, 0), &rest, &area);
    g_array_append_val(areas, area);
  }
  g_array_sort(areas, compare_largest_first);
  return areas;
}

/* A square of the symbol that covers most of the area. */
static SdySquare
find_typical_square(const SdyPond *pond, const SdySquareSet *area)
{
  int counts[128] = { 0 };
  SdySquare typical = sdy_set_first_from(area, 0, 0);

  SDY_FOR_EACH_IN_SET (square, area) {
    if (++counts[(guchar) sdy_pond_get_symbol(pond, square)] >
        counts[(guchar) sdy_pond_get_symbol(pond, typical)])
      typical = square;
  }
  return typical;
}

static void
repaint(SdyPond **pond, const SdySquareSet *squares, char symbol)
{
  g_autoptr(SdyPond) before = *pond;

  *pond = sdy_pond_with_paint(before, squares, symbol);
}

SdyPond *
sdy_walls_paint(SdyWalls *walls, const SdyPond *pond)
{
  g_autoptr(GArray) areas = list_areas(walls, pond);
  SdyPond *painted = sdy_pond_ref(pond);
  SdySquareSet passed_on = { 0 }; /* the old pieces whose symbols have gone to an area */

  for (guint i = 0; i < areas->len; i++) {
    const SdySquareSet *area = &g_array_index(areas, SdySquareSet, i);
    const SdySquare typical = find_typical_square(pond, area);
    const SdySquareSet piece = sdy_pond_get_piece(pond, typical);

    repaint(&painted, area,
            sdy_set_has(&passed_on, typical)
                ? sdy_find_free_letter(painted, sdy_pond_get_symbols(pond))
                : sdy_pond_get_symbol(pond, typical));
    sdy_set_unite(&passed_on, &piece);
  }

  const SdySquareSet unpainted = sdy_pond_get_symbol_squares(painted, SDY_UNPAINTED);
  if (!sdy_set_is_empty(&unpainted) &&
      sdy_pond_get_patch_count(painted) > sdy_pond_get_patch_count(pond) &&
      sdy_pond_get_patch_count(painted) == sdy_count_patches_needed(pond) - 1) {
    const SdySquareSet last = sdy_pond_get_piece(painted, sdy_set_first_from(&unpainted, 0, 0));

    if (sdy_set_equal(&last, &unpainted))
      repaint(&painted, &last, sdy_find_free_letter(painted, ""));
  }
  set_borders(walls, painted, FALSE);
  return painted;
}
