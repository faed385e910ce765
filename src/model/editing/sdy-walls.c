#include "sdy-walls.h"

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
      sdy_pond_get_patch_count(painted) == sdy_pond_get_size(pond) - 1) {
    const SdySquareSet last = sdy_pond_get_piece(painted, sdy_set_first_from(&unpainted, 0, 0));

    if (sdy_set_equal(&last, &unpainted))
      repaint(&painted, &last, sdy_find_free_letter(painted, ""));
  }
  set_borders(walls, painted, FALSE);
  return painted;
}
