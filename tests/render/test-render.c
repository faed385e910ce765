#include "sdy-geometry.h"
#include "sdy-painter.h"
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

static void
test_contrast(void)
{
  for (SdyTheme theme = 0; theme < SDY_THEME_COUNT; theme++) {
    const SdyInks *inks = sdy_theme_get_inks(theme);
    const SdyColour marks[] = { inks->ink,    inks->wall,  inks->quiet,
                                inks->accent, inks->error, inks->warning };

    for (int colour = 0; colour <= SDY_NO_COLOUR; colour++) {
      for (guint i = 0; i < G_N_ELEMENTS(marks); i++)
        g_assert_cmpfloat(contrast(marks[i], sdy_patch_colour(theme, colour)), >=, 3);
    }
    g_assert_cmpfloat(contrast(inks->success, inks->backing), >=, 4.5);
  }
}

static cairo_surface_t *
paint(const SdyScene *scene, SdyTheme theme, int side, gboolean by_squares)
{
  const int size = sdy_pond_get_size(scene->pond);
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
    sdy_paint_pond(cr, scene, theme, side);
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

/* The duck has its own colours, so it is measured on the picture: its body or its outline. */
static void
test_duck_contrast(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond("AAAA/AAAA/AAAA/AAAA", 1);
  SdyScene scene;

  sdy_scene_init(&scene, pond);
  scene.cells[1][1].marks = SDY_CELL_DUCK;
  for (SdyTheme theme = 0; theme < SDY_THEME_COUNT; theme++) {
    for (int colour = 0; colour < SDY_PATCH_COLOURS; colour++) {
      scene.colours[0] = colour;

      cairo_surface_t *surface = paint(&scene, theme, 64, FALSE);
      double best = 1;
      for (int y = 70; y < 124; y++)
        best = fmax(best, contrast(pixel_at(surface, 92, y), pixel_at(surface, 160, 160)));
      g_assert_cmpfloat(best, >=, 3);
      cairo_surface_destroy(surface);
    }
  }
}

static void
assert_neighbours_differ(const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);
  SdyScene scene;

  sdy_scene_init(&scene, pond);
  SDY_FOR_EACH_SQUARE (square, size) {
    for (int side = 1; side <= 2; side++) {
      const SdySquare next = sdy_square_beside(square, side);

      if (sdy_square_is_inside(next, size) &&
          sdy_pond_get_patch(pond, next) != sdy_pond_get_patch(pond, square))
        g_assert_cmpfloat(sdy_patch_colour_distance(sdy_scene_get_colour(&scene, square),
                                                    sdy_scene_get_colour(&scene, next)),
                          >=, SDY_ALIKE_DISTANCE);
    }
  }
}

static void
test_neighbours(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  for (int a = 0; a < 12; a++) {
    for (int b = 0; b < a; b++)
      g_assert_cmpfloat(sdy_patch_colour_distance(a, b), >=, SDY_ALIKE_DISTANCE);
  }
  for (int i = 0; i < 100; i++) {
    g_autoptr(SdyPond) pond = sdy_test_random_pond(random, 26 - i % 14, 1);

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

/* The board reuses a square's picture wherever the look is the same. */
static void
test_looks(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(SdyPond) pond = sdy_test_random_pond(random, 12, 1);
  g_autoptr(SdyPosition) position = sdy_test_position("0,0 1,1 5,5 5,9");
  SdyScene scene;

  sdy_scene_init(&scene, pond);
  sdy_scene_add_position(&scene, position, TRUE);

  cairo_surface_t *whole = paint(&scene, SDY_THEME_LIGHT, 32, FALSE);
  cairo_surface_t *tiled = paint(&scene, SDY_THEME_LIGHT, 32, TRUE);
  SDY_FOR_EACH_SQUARE (a, 12) {
    SDY_FOR_EACH_SQUARE (b, 12) {
      const SdyLook looks[] = { sdy_scene_get_look(&scene, a), sdy_scene_get_look(&scene, b) };

      if (memcmp(&looks[0], &looks[1], sizeof(SdyLook)) == 0)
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

  sdy_scene_init(&scene, split);
  g_assert_true(scene.letters);
  sdy_scene_init(&scene, pond);
  g_assert_false(scene.letters);
  sdy_scene_add_position(&scene, position, TRUE);
  g_assert_cmpint(scene.lines[SDY_UNIT_ROW][0], ==, SDY_LINE_OVERFULL);
  g_assert_cmpint(scene.lines[SDY_UNIT_ROW][1], ==, SDY_LINE_OPEN);
  g_assert_cmpint(scene.lines[SDY_UNIT_COLUMN][1], ==, SDY_LINE_SATISFIED);
  g_assert_cmpint(scene.cells[0][3].marks, ==,
                  SDY_CELL_DUCK | SDY_CELL_CONFLICT | SDY_CELL_OVERFULL);
  g_assert_cmpint(scene.cells[3][1].marks, ==, SDY_CELL_DUCK);

  sdy_scene_init(&scene, pond);
  sdy_scene_add_position(&scene, position, FALSE);
  g_assert_cmpint(scene.cells[0][3].marks, ==, SDY_CELL_DUCK);
}

static void
test_geometry(void)
{
  const SdyGeometry grid = { 4, 10, 0, 0, 0 };
  SdySquareSet squares = { 0 };

  sdy_geometry_trace(&grid, -50, 5, 35, 5, &squares);
  sdy_geometry_trace(&grid, 35, 5, 35, 500, &squares);
  sdy_assert_set(squares, "0,0 0,1 0,2 0,3 1,3 2,3 3,3");
  for (int size = SDY_MIN_SIZE; size <= SDY_MAX_SIZE; size++) {
    const SdyGeometry fit = sdy_geometry_fit(size, 340, 500, 1);

    g_assert_cmpint(fit.x + size * fit.side, <=, 340);
    g_assert_cmpint(fit.gutter + size * (fit.side + 1), >, 340);
    g_assert_cmpint(sdy_geometry_square_at(&fit, fit.x - 1, fit.y).col, ==, -1);
  }
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/palette/contrast", test_contrast);
  g_test_add_func("/palette/duck-contrast", test_duck_contrast);
  g_test_add_func("/palette/neighbours", test_neighbours);
  g_test_add_func("/palette/community-neighbours", test_community_neighbours);
  g_test_add_func("/painter/looks", test_looks);
  g_test_add_func("/scene/position", test_scene);
  g_test_add_func("/geometry/fit-and-trace", test_geometry);
  return g_test_run();
}
