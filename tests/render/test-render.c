#include "sdy-badges.h"
#include "sdy-colouring.h"
#include "sdy-geometry.h"
#include "sdy-outlines.h"
#include "sdy-painter.h"
#include "sdy-position-scene.h"
#include "sdy-test.h"

#include <math.h>

static double
linear(double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4);
}

/* The contrast ratio as WCAG 2 defines it. */
static double
contrast(SdyColour a, SdyColour b)
{
  const double first =
      0.2126 * linear(a.red) + 0.7152 * linear(a.green) + 0.0722 * linear(a.blue) + 0.05;
  const double second =
      0.2126 * linear(b.red) + 0.7152 * linear(b.green) + 0.0722 * linear(b.blue) + 0.05;

  return fmax(first, second) / fmin(first, second);
}

static cairo_surface_t *
paint(const SdyScene *scene, SdyTheme theme, int side, gboolean by_squares)
{
  const int size = sdy_pond_get_size(scene->pond);
  const double rim = sdy_get_rim_width(theme, side);
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size * side, size * side);
  cairo_t *cr = cairo_create(surface);

  if (by_squares) {
    SDY_FOR_EACH_SQUARE (square, size) {
      cairo_identity_matrix(cr);
      cairo_translate(cr, square.col * side, square.row * side);
      sdy_paint_square(cr, scene, theme, side, square);
    }
  } else {
    cairo_translate(cr, -rim, -rim);
    sdy_paint_pond(cr, scene, theme, size * side + 2 * rim);
  }
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  return surface;
}

static SdyColour
pixel_at(cairo_surface_t *surface, int x, int y)
{
  guint32 pixel;

  memcpy(&pixel,
         cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface) +
             4 * x,
         4);
  return (SdyColour){ ((pixel >> 16) & 255) / 255.0, ((pixel >> 8) & 255) / 255.0,
                      (pixel & 255) / 255.0 };
}

/* The greatest contrast across the middle of a square: a mark's with its ground, or with its edge.
 */
static double
measure_mark(const SdyScene *scene, SdyTheme theme)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 48, 48);
  cairo_t *cr = cairo_create(surface);
  double best = 1;

  sdy_paint_square(cr, scene, theme, 48, (SdySquare){ 1, 1 });
  cairo_surface_flush(surface);
  for (int x = 8; x < 40; x++) {
    for (int other = 2; other < x; other++)
      best = fmax(best, contrast(pixel_at(surface, x, 24), pixel_at(surface, other, 24)));
  }
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return best;
}

/* On the palette, on unpainted squares, and on any colour that a level may choose. */
static void
test_marks_are_legible(void)
{
  static const SdyMarks marks[] = {
    { SDY_SIGN_DOT },
    { SDY_SIGN_CROSS },
    { SDY_SIGN_DUCK },
    { SDY_SIGN_DOT, SDY_INK_TRIAL },
    { SDY_SIGN_CROSS, SDY_INK_TRIAL },
    { SDY_SIGN_DUCK, SDY_INK_TRIAL },
    { SDY_SIGN_CROSS, SDY_INK_FAINT },
  };
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(SdyPond) pond = sdy_test_pond("AAAA/AAAA/AAAA/AAAA", 1);
  SdyScene scene;

  sdy_scene_init(&scene, pond, NULL);
  for (SdyTheme theme = 0; theme < SDY_THEME_COUNT; theme++) {
    for (SdyFill i = 0; i < 2 * SDY_PALETTE_SIZE; i++) {
      scene.fills[0] = i <= SDY_FILL_UNPAINTED ? i : SDY_FILL_OWN | g_rand_int(random) >> 8;
      for (guint mark = 0; mark < G_N_ELEMENTS(marks); mark++) {
        scene.marks[1][1] = marks[mark];

        g_assert_cmpfloat(measure_mark(&scene, theme), >=, 3);
      }
    }
  }
}

static void
test_walls_and_numbers_are_legible(void)
{
  for (SdyTheme theme = 0; theme < SDY_THEME_COUNT; theme++) {
    const SdyInks *inks = sdy_theme_get_inks(theme);
    const SdyColour on_white[] = { inks->success, inks->error, inks->warning, inks->advice,
                                   inks->trial };

    for (SdyFill fill = 0; fill < SDY_PALETTE_SIZE; fill++)
      g_assert_cmpfloat(contrast(inks->wall, sdy_fill_get_colour(fill, theme)), >=, 3);
    for (guint i = 0; i < G_N_ELEMENTS(on_white); i++)
      g_assert_cmpfloat(contrast(on_white[i], (SdyColour){ 1, 1, 1 }), >=, 4.5);
  }
}

static double
distance(SdyFill a, SdyFill b, SdyTheme theme, SdySight sight)
{
  return sdy_oklab_distance(sdy_colour_as_seen(sdy_fill_get_colour(a, theme), sight),
                            sdy_colour_as_seen(sdy_fill_get_colour(b, theme), sight));
}

/* Each pair is one that its kind of sight is known to confuse. */
static void
test_colour_blindness(void)
{
  static const SdyRgb pairs[SDY_SIGHT_COUNT][2] = {
    [SDY_SIGHT_NO_RED] = { 0xe03030, 0x2c6e28 },
    [SDY_SIGHT_NO_GREEN] = { 0xe03030, 0x3c9628 },
    [SDY_SIGHT_NO_BLUE] = { 0x3c9cf0, 0x30b078 },
  };

  for (SdySight sight = SDY_SIGHT_NO_RED; sight < SDY_SIGHT_COUNT; sight++) {
    const SdyFill a = SDY_FILL_OWN | pairs[sight][0];
    const SdyFill b = SDY_FILL_OWN | pairs[sight][1];

    g_assert_cmpfloat(distance(a, b, SDY_THEME_LIGHT, sight), <,
                      distance(a, b, SDY_THEME_LIGHT, SDY_SIGHT_FULL) / 3);
  }
}

static void
assert_neighbours_differ(const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);
  gboolean borders[SDY_PALETTE_SIZE][SDY_PALETTE_SIZE] = { 0 };
  SdyScene scene;

  sdy_scene_init(&scene, pond, NULL);
  SDY_FOR_EACH_SQUARE (square, size) {
    for (int side = 1; side <= 2; side++) {
      const SdySquare next = sdy_square_beside(square, side);

      if (sdy_square_is_inside(next, size) &&
          sdy_pond_get_patch(pond, next) != sdy_pond_get_patch(pond, square))
        borders[sdy_scene_get_fill(&scene, square)][sdy_scene_get_fill(&scene, next)] = TRUE;
    }
  }
  SDY_FOR_EACH_SQUARE (pair, SDY_PALETTE_SIZE) {
    for (SdySight sight = 0; borders[pair.row][pair.col] && sight < SDY_SIGHT_COUNT; sight++) {
      g_assert_cmpfloat(distance(pair.row, pair.col, SDY_THEME_LIGHT, sight), >=,
                        SDY_ALIKE_DISTANCE);
      g_assert_cmpfloat(distance(pair.row, pair.col, SDY_THEME_DARK, sight), >=,
                        SDY_ALIKE_DISTANCE);
    }
  }
}

static void
test_own_colours(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  const SdyRgb like_a = sdy_colour_to_rgb(sdy_fill_get_colour(0, SDY_THEME_LIGHT));
  SdyPatchColours own = { 0 };
  SdyScene scene;

  sdy_patch_colours_set(&own, 'B', like_a);
  sdy_patch_colours_set(&own, 'C', 0x102030);
  sdy_scene_init(&scene, pond, &own);
  g_assert_cmphex(sdy_colour_to_rgb(sdy_fill_get_colour(scene.fills[2], SDY_THEME_DARK)), ==,
                  0x102030);
  g_assert_cmphex(scene.fills[1], ==, SDY_FILL_OWN | like_a);
  g_assert_cmpuint(scene.fills[0], !=, 0);
  sdy_scene_colour_by_letter(&scene, &own);
  g_assert_cmpuint(scene.fills[0], ==, 0);
  g_assert_cmphex(scene.fills[1], ==, SDY_FILL_OWN | like_a);
}

static void
test_neighbours(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  for (int a = 0; a < 11; a++) {
    for (int b = 0; b < a; b++)
      g_assert_cmpfloat(distance(a, b, SDY_THEME_LIGHT, SDY_SIGHT_FULL), >=, 0.06);
  }
  for (int i = 0; i < 100; i++) {
    g_autoptr(SdyPond) pond = sdy_test_random_pond(random, 26 - i % 14, 1);

    assert_neighbours_differ(pond);
  }
}

/* The last patch is the ground on which all the others lie as single squares. */
static void
test_patch_that_borders_all(void)
{
  for (int size = 8; size <= SDY_MAX_SIZE; size++) {
    g_autofree char *symbols = g_strnfill((gsize) size * size, sdy_symbol_for_index(size - 1));

    for (int patch = 0; patch < size - 1; patch++)
      symbols[sdy_square_index((SdySquare){ patch, patch }, size)] = sdy_symbol_for_index(patch);

    g_autoptr(SdyPond) pond = sdy_pond_new(size, 1, symbols);
    assert_neighbours_differ(pond);
  }
}

static void
test_community_neighbours(void)
{
  g_autoptr(GArray) levels = sdy_test_load_corpus("community.json");

  for (guint i = 0; levels != NULL && i < levels->len; i++)
    assert_neighbours_differ(g_array_index(levels, SdyTestLevel, i).pond);
}

static void
assert_same_square(cairo_surface_t *a, SdySquare in_a, cairo_surface_t *b, SdySquare in_b, int side)
{
  SDY_FOR_EACH_SQUARE (at, side) {
    const SdyColour first = pixel_at(a, in_a.col * side + at.col, in_a.row * side + at.row);
    const SdyColour second = pixel_at(b, in_b.col * side + at.col, in_b.row * side + at.row);

    g_assert_cmpfloat_with_epsilon(first.green, second.green, 0.1);
  }
}

/* The board reuses a square's picture wherever the tile is the same. */
static void
test_tiles(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(SdyPond) pond = sdy_test_random_pond(random, 12, 1);
  g_autoptr(SdyPosition) position = sdy_test_position("0,0 1,1 5,5 5,9");
  SdyPatchColours dark = { 0 };
  SdyScene scene;

  sdy_patch_colours_set(&dark, 'A', 0x2c4a8c);
  sdy_patch_colours_set(&dark, 'B', 0x33343d);
  sdy_scene_init(&scene, pond, &dark);
  sdy_scene_add_position(&scene, position);
  sdy_scene_add_conflicts(&scene, position);

  cairo_surface_t *whole = paint(&scene, SDY_THEME_LIGHT, 32, FALSE);
  cairo_surface_t *tiled = paint(&scene, SDY_THEME_LIGHT, 32, TRUE);
  SDY_FOR_EACH_SQUARE (a, 12) {
    SDY_FOR_EACH_SQUARE (b, 12) {
      const SdyTile tiles[] = { sdy_scene_get_tile(&scene, a), sdy_scene_get_tile(&scene, b) };

      if (memcmp(&tiles[0], &tiles[1], sizeof(SdyTile)) == 0)
        assert_same_square(whole, a, tiled, b, 32);
    }
  }
  cairo_surface_destroy(whole);
  cairo_surface_destroy(tiled);
}

static void
test_scene(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyPond) split = sdy_test_pond("ABBA/CBBC/CDDC/CCCC", 1);
  g_autoptr(SdyPosition) position = sdy_test_position("0,0 0,3 3,1");
  SdyScene scene;

  sdy_scene_init(&scene, split, NULL);
  g_assert_true(scene.letters);
  sdy_scene_init(&scene, pond, NULL);
  g_assert_false(scene.letters);
  sdy_scene_add_position(&scene, position);
  g_assert_cmpint(scene.marks[0][3].sign, ==, SDY_SIGN_DUCK);
  g_assert_cmpint(scene.pointing[0][3], ==, 0);

  sdy_scene_add_conflicts(&scene, position);
  g_assert_cmpint(scene.lines[SDY_UNIT_ROW][0], ==, SDY_LINE_BROKEN);
  g_assert_cmpint(scene.lines[SDY_UNIT_ROW][1], ==, SDY_LINE_OPEN);
  g_assert_cmpint(scene.lines[SDY_UNIT_COLUMN][1], ==, SDY_LINE_SATISFIED);
  g_assert_cmpint(scene.pointing[0][3], ==, SDY_POINT_CONFLICT | SDY_POINT_HATCHED);
  g_assert_cmpint(scene.pointing[3][1], ==, 0);
  g_assert_cmpint(scene.marks[3][1].pose, ==, SDY_POSE_CALM);
}

static void
test_touching_ducks(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyPosition) position = sdy_test_position("2,0 1,1");
  SdyScene scene;

  sdy_scene_init(&scene, pond, NULL);
  sdy_scene_add_position(&scene, position);
  g_assert_cmpint(scene.lines[SDY_UNIT_ROW][1], ==, SDY_LINE_OPEN);
  g_assert_cmpint(scene.lines[SDY_UNIT_COLUMN][0], ==, SDY_LINE_OPEN);
  sdy_scene_add_conflicts(&scene, position);
  g_assert_cmpint(scene.marks[1][1].pose, ==, SDY_POSE_GLARING);
  g_assert_true(scene.marks[1][1].faces_left);
  g_assert_false(scene.marks[2][0].faces_left);
}

/* A capsule covers the middle of its own squares and of no others, whatever their shape. */
static void
test_outlines(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(4);

  for (int round = 0; round < 40; round++) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 200, 200);
    cairo_t *cr = cairo_create(surface);
    SdyOutline outline = { .kind = SDY_AS_NOTE };

    SDY_FOR_EACH_SQUARE (square, 5) {
      if (square.row == square.col || g_rand_boolean(random))
        sdy_set_add(&outline.squares, square);
    }
    sdy_paint_outline(cr, &outline, SDY_THEME_LIGHT, 40);
    cairo_surface_flush(surface);
    /* Off the very middle, through which a thread between two pieces may run. */
    SDY_FOR_EACH_SQUARE (square, 5)
      g_assert_cmpint(pixel_at(surface, 40 * square.col + 24, 40 * square.row + 11).red > 0, ==,
                      sdy_set_has(&outline.squares, square));
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
  }
}

static void
test_lanes(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  const SdySquareSet sets[] = { sdy_test_set("0,0 0,1"), sdy_test_set("0,1 1,1"),
                                sdy_test_set("3,3 3,2"), sdy_test_set("0,0 0,1") };
  SdyScene scene;

  sdy_scene_init(&scene, pond, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(sets); i++)
    sdy_scene_outline(&scene, &sets[i], SDY_AS_NOTE, "1");
  g_assert_cmpint(scene.n_outlines, ==, 3);
  g_assert_cmpint(scene.outlines[1].lane, ==, 1);
  g_assert_cmpint(scene.outlines[2].lane, ==, 0);
}

static void
test_badges_keep_apart(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  const SdySquareSet patch = sdy_test_set("0,0 1,0 1,1");
  const SdySquareSet corner = sdy_test_set("0,0");
  SdyBadgeSpot spots[SDY_MAX_OUTLINES];
  SdyScene scene;

  sdy_scene_init(&scene, pond, NULL);
  sdy_scene_outline(&scene, &patch, SDY_AS_PLACE, "2");
  sdy_scene_outline(&scene, &patch, SDY_AS_NEEDS, "10");
  sdy_scene_outline(&scene, &patch, SDY_AS_GROUP, "≤1");
  sdy_scene_outline(&scene, &corner, SDY_AS_GROUP, "+1");
  for (int side = 24; side <= 120; side += 8) {
    sdy_place_badges(&scene, side, spots);
    for (int i = 0; i < scene.n_outlines; i++) {
      const SdySquare under = { (int) (spots[i].y / side), (int) (spots[i].x / side) };

      g_assert_true(sdy_set_has(&scene.outlines[i].squares, under));
      for (int j = 0; j < i; j++)
        g_assert_true(fabs(spots[i].x - spots[j].x) >= spots[i].reach + spots[j].reach ||
                      fabs(spots[i].y - spots[j].y) >= spots[i].radius + spots[j].radius);
    }
  }
}

/* `path` is the pointer's places in pixels, on a 4 × 4 pond with squares of 30. */
static SdySquareSet
trace(const char *path)
{
  const SdyGeometry grid = { 4, 30 };
  g_auto(GStrv) numbers = g_strsplit_set(path, ", ", -1);
  double x = g_strtod(numbers[0], NULL), y = g_strtod(numbers[1], NULL);
  SdyTrail trail = { sdy_geometry_square_at(&grid, x, y) };
  SdySquareSet squares = { 0 };

  for (guint i = 2; numbers[i] != NULL; i += 2) {
    const double to_x = g_strtod(numbers[i], NULL), to_y = g_strtod(numbers[i + 1], NULL);

    sdy_geometry_trace(&grid, &trail, x, y, to_x, to_y, &squares);
    x = to_x;
    y = to_y;
  }
  return squares;
}

static void
test_drag_keeps_to_its_line(void)
{
  sdy_assert_set(trace("-50,15 105,15 105,500"), "0,0 0,1 0,2 0,3 1,3 2,3 3,3");
  sdy_assert_set(trace("15,45 45,65 75,25 91,65"), "1,1 1,2 1,3");
  sdy_assert_set(trace("45,15 65,45 25,75 65,91"), "1,1 2,1 3,1");
  /* Straying before it has left its first square, and over the rim. */
  sdy_assert_set(trace("5,58 14,62 15,65 105,65"), "1,1 1,2 1,3");
  sdy_assert_set(trace("15,5 45,-5 105,-5"), "0,1 0,2 0,3");
  /* A turn, and a short drag over a border. */
  sdy_assert_set(trace("15,45 75,45 75,72 45,72"), "1,1 1,2 2,1 2,2");
  sdy_assert_set(trace("15,50 15,61"), "2,0");
}

static void
test_geometry(void)
{
  for (int size = SDY_MIN_SIZE; size <= SDY_MAX_SIZE; size++) {
    const SdyGeometry fit = sdy_geometry_fit(size, 340, 500, 1, size % 2);
    SdyUnit line;

    g_assert_cmpint(fit.x + size * fit.side + SDY_BANK_WIDTH, <=, 340);
    g_assert_cmpint(sdy_geometry_get_extent(&fit) + size, >, 340);
    g_assert_true(sdy_geometry_find_line_beside(&fit, fit.x - 8, fit.y + 2 * fit.side, &line));
    g_assert_true(line.kind == SDY_UNIT_ROW && line.index == 2);
    g_assert_true(
        sdy_geometry_find_line_beside(&fit, fit.x + fit.side, fit.y + size * fit.side + 8, &line));
    g_assert_true(line.kind == SDY_UNIT_COLUMN && line.index == 1);
    g_assert_false(sdy_geometry_find_line_beside(&fit, fit.x - 8, fit.y - 8, &line));
    g_assert_false(sdy_geometry_find_line_beside(&fit, fit.x + 1, fit.y + 1, &line));
    g_assert_cmpint(sdy_geometry_square_at(&fit, fit.x - 1, fit.y).col, ==, -1);
    /* Every point across the pond and its rim is on a square or on the bank. */
    for (int x = fit.x - SDY_BANK_WIDTH; x < fit.x + size * fit.side + SDY_BANK_WIDTH; x++)
      g_assert_cmpint(sdy_square_is_inside(sdy_geometry_square_pressed(&fit, x, fit.y), size), !=,
                      sdy_geometry_find_line_beside(&fit, x, fit.y, &line));
  }
}

static void
test_walls_show_between_dark_patches(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(MUD_HOLE, 1);
  SdyPatchColours own = { 0 };
  SdyScene scene;
  double lightest = 0;

  sdy_patch_colours_set(&own, 'A', 0x174a5b);
  sdy_patch_colours_set(&own, 'B', 0x174a5b);
  sdy_scene_init(&scene, pond, &own);

  cairo_surface_t *image = paint(&scene, SDY_THEME_LIGHT, 32, TRUE);
  for (int x = 60; x < 68; x++)
    lightest = MAX(lightest, pixel_at(image, x, 16).green);
  g_assert_cmpfloat(lightest, >, pixel_at(image, 48, 16).green + 0.25);
  cairo_surface_destroy(image);
}

static void
test_shades_are_joined(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond("AABB/CCDD/EEFF/GGHH", 1);
  SdyPatchColours own = { 0 };
  SdyFill fills[SDY_MAX_PATCHES];

  sdy_patch_colours_set(&own, 'A', 0xef4b4b);
  sdy_patch_colours_set(&own, 'B', 0xf16262);
  sdy_patch_colours_set(&own, 'C', 0xff9a33);
  sdy_patch_colours_set(&own, 'D', 0xd74343);
  sdy_patch_colours_set(&own, 'E', 0xa4daf7);
  sdy_patch_colours_set(&own, 'F', 0xfffdf6);
  sdy_choose_fills(pond, &own, fills);

  g_autoptr(SdyPond) joined = sdy_join_shades(pond, fills);
  g_assert_cmpstr(sdy_pond_get_symbols(joined), ==, "AAAACCAAEEFFGGHH");
}

static int
count_different_pixels(const SdyScene *first, const SdyScene *second, SdyTheme theme, int side)
{
  cairo_surface_t *a = paint(first, theme, side, TRUE);
  cairo_surface_t *b = paint(second, theme, side, TRUE);
  int count = 0;

  SDY_FOR_EACH_SQUARE (at, side)
    count += sdy_colour_to_rgb(pixel_at(a, at.col, at.row)) !=
             sdy_colour_to_rgb(pixel_at(b, at.col, at.row));
  cairo_surface_destroy(a);
  cairo_surface_destroy(b);
  return count;
}

static void
test_givens_and_water(void)
{
  const SdySquareSet corner = sdy_test_set("0,0");
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(4, 1);
  g_autoptr(SdyPond) water = sdy_test_pond("~~~~/~~~~/~~~~/~~~~", 1);
  g_autoptr(SdyPond) given = sdy_pond_with_givens(water, &(SdyGivens){ .crosses = corner });
  g_autofree SdyScene *scenes = g_new(SdyScene, 4);

  sdy_scene_init(&scenes[0], blank, NULL);
  sdy_scene_init(&scenes[1], water, NULL);
  sdy_scene_init(&scenes[2], water, NULL);
  sdy_scene_put(&scenes[2], &corner, SDY_SIGN_CROSS, SDY_INK_PLAIN);
  sdy_scene_init(&scenes[3], given, NULL);
  sdy_scene_put(&scenes[3], &corner, SDY_SIGN_DUCK, SDY_INK_TRIAL);
  g_assert_cmpint(scenes[3].marks[0][0].sign, ==, SDY_SIGN_CROSS);
  for (SdyTheme theme = 0; theme < SDY_THEME_COUNT; theme++) {
    g_assert_cmpint(count_different_pixels(&scenes[0], &scenes[1], theme, 40), >, 40);
    g_assert_cmpint(count_different_pixels(&scenes[2], &scenes[3], theme, 40), >, 300);
  }
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/render/walls-show-between-dark-patches", test_walls_show_between_dark_patches);
  g_test_add_func("/render/shades-are-joined", test_shades_are_joined);
  g_test_add_func("/palette/marks-are-legible", test_marks_are_legible);
  g_test_add_func("/palette/walls-and-numbers-are-legible", test_walls_and_numbers_are_legible);
  g_test_add_func("/palette/colour-blindness", test_colour_blindness);
  g_test_add_func("/palette/own-colours", test_own_colours);
  g_test_add_func("/painter/outlines", test_outlines);
  g_test_add_func("/scene/lanes", test_lanes);
  g_test_add_func("/scene/badges-keep-apart", test_badges_keep_apart);
  g_test_add_func("/scene/touching-ducks", test_touching_ducks);
  g_test_add_func("/palette/neighbours", test_neighbours);
  g_test_add_func("/palette/patch-that-borders-all", test_patch_that_borders_all);
  g_test_add_func("/palette/community-neighbours", test_community_neighbours);
  g_test_add_func("/painter/tiles", test_tiles);
  g_test_add_func("/scene/position", test_scene);
  g_test_add_func("/geometry/fit", test_geometry);
  g_test_add_func("/geometry/drag-keeps-to-its-line", test_drag_keeps_to_its_line);
  g_test_add_func("/painter/givens-and-water", test_givens_and_water);
  return g_test_run();
}
