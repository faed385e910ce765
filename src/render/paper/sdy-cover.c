#include "sdy-cover.h"

#include "sdy-painter.h"
#include "sdy-pen.h"
#include "sdy-scenery.h"

#include <glib/gi18n.h>
#include <math.h>

/* The page is drawn at this size, and scaled to fit. */
#define WIDTH 507.0
#define HEIGHT 754.0
#define BANNER_HEIGHT 232.0
#define WATER_HEIGHT 58.0
#define GAP 18.0
#define EXAMPLE_LENGTH 104.0

enum {
  DEEP_BLUE = 0x0b6e8a,
  DARK_INK = 0x17333f,
  N_RULES = 4,
  N_STEPS = 3,
  EXAMPLES_PER_ROW = 4,
  EXAMPLE_SIZE = 5,
};

static void
trace_water(cairo_t *cr, double top)
{
  const int waves = 14;
  const double length = WIDTH / waves;

  cairo_move_to(cr, 0, top);
  for (int i = 0; i < waves; i++)
    sdy_pen_bend_to(cr, (i + 0.5) * length, top + (i % 2 == 0 ? 7 : -7), (i + 1) * length, top);
  cairo_line_to(cr, WIDTH + 2, BANNER_HEIGHT + 2);
  cairo_line_to(cr, -2, BANNER_HEIGHT + 2);
  cairo_close_path(cr);
}

static void
paint_family(cairo_t *cr, gboolean colour)
{
  const SdyDuck duck = { colour ? SDY_POSE_GLAD : SDY_POSE_CALM,
                         colour ? SDY_PLUMAGE_YELLOW : SDY_PLUMAGE_BLACK, .afloat = colour };
  const double waterline = BANNER_HEIGHT - 14;

  sdy_paint_duck(cr, duck, WIDTH / 2 + 26, waterline - 84, 88);
  for (int i = 1; i <= 3; i++)
    sdy_paint_duck(cr, (SdyDuck){ SDY_POSE_CALM, duck.plumage, .afloat = colour },
                   WIDTH / 2 + 24 - 48 * i, waterline - 46, 44);
}

static void
paint_banner(cairo_t *cr, const SdyCover *cover)
{
  const SdyTheme theme = cover->colour ? SDY_THEME_LIGHT : SDY_THEME_PAPER;

  cairo_save(cr);
  sdy_pen_rounded_box(cr, 0, 0, WIDTH, BANNER_HEIGHT, 20);
  cairo_clip(cr);
  if (cover->colour) {
    sdy_pen_set_rgb(cr, 0xeaf7fb, 1);
    cairo_paint(cr);
  }
  trace_water(cr, BANNER_HEIGHT - WATER_HEIGHT);
  sdy_pen_set_rgb(cr, cover->colour ? 0xbfe5f2 : 0xececec, 1);
  cairo_fill(cr);
  sdy_paint_lily_pad(cr, theme, 58, BANNER_HEIGHT - 28, 26, 11);
  sdy_paint_lily_pad(cr, theme, WIDTH - 84, BANNER_HEIGHT - 20, 20, 9);
  sdy_paint_lily_pad(cr, theme, WIDTH - 44, BANNER_HEIGHT - 37, 16, 7);
  paint_family(cr, cover->colour);
  cairo_restore(cr);

  if (!cover->colour) {
    sdy_pen_rounded_box(cr, 0.75, 0.75, WIDTH - 1.5, BANNER_HEIGHT - 1.5, 20);
    sdy_pen_set_rgb(cr, 0, 1);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
  }
}

static void
paint_title(cairo_t *cr, const SdyCover *cover)
{
  const SdyBox box = { 24, 16, WIDTH - 48, 88 };
  SdyTextStyle style = { 42, TRUE, 1, PANGO_ALIGN_CENTER, cover->colour ? DARK_INK : 0 };

  if (!sdy_page_text_fits(cr, cover->title, style, box.width))
    style = (SdyTextStyle){ 28, TRUE, 2, style.alignment, style.colour };
  if (!sdy_page_text_fits(cr, cover->title, style, box.width))
    style = (SdyTextStyle){ 15, TRUE, 4, style.alignment, style.colour };
  sdy_page_show_text(cr, cover->title, style, box);
  sdy_page_show_text(
      cr, cover->contents,
      (SdyTextStyle){ 14, FALSE, 1, PANGO_ALIGN_CENTER, cover->colour ? DEEP_BLUE : 0 },
      (SdyBox){ box.x, box.y + box.height + 2, box.width });
}

/* The pond, at its place in a row of examples, with its words under it. */
static void
paint_example(cairo_t *cr, const SdyCover *cover, const SdyScene *scene, const char *words,
              SdyBox row, int place)
{
  const SdyBox box = sdy_box_get_cell(row, EXAMPLES_PER_ROW, 1, GAP, place);
  const double length = EXAMPLE_LENGTH;

  cairo_save(cr);
  sdy_page_enter_box(cr, (SdyBox){ box.x + (box.width - length) / 2, box.y, length });
  sdy_paint_pond(cr, scene, cover->colour ? SDY_THEME_LIGHT : SDY_THEME_PAPER, length);
  cairo_restore(cr);
  sdy_page_show_text(cr, words, (SdyTextStyle){ 10.5, FALSE, 5, PANGO_ALIGN_CENTER },
                     (SdyBox){ box.x, box.y + length + 6, box.width });
}

static SdySquareSet
get_neighbours(SdySquare duck)
{
  SdySquareSet around = { 0 };

  SDY_FOR_EACH_SQUARE (square, EXAMPLE_SIZE) {
    if (ABS(square.row - duck.row) <= 1 && ABS(square.col - duck.col) <= 1)
      sdy_set_add(&around, square);
  }
  return around;
}

/* The squares that a duck rules out by one rule: a kind of unit, or after those, by touching. */
static SdySquareSet
get_reach(const SdyPond *pond, SdySquare duck, int rule)
{
  const int units[] = { duck.row, duck.col, sdy_pond_get_patch(pond, duck) };

  return rule < (int) G_N_ELEMENTS(units)
             ? sdy_pond_get_unit_squares(pond, (SdyUnit){ rule, units[rule] })
             : get_neighbours(duck);
}

static void
paint_rules(cairo_t *cr, const SdyCover *cover, SdyScene *scene, SdyBox box)
{
  const char *const rules[N_RULES] = { _("One duck in every row"), _("One duck in every column"),
                                       cover->colour
                                           ? _("One duck in every coloured patch")
                                           : _("One duck in every patch inside thick lines"),
                                       _("No two ducks touch, even at a corner") };
  const SdySquare duck = { 2, 1 };
  g_autoptr(SdyPond) pond = sdy_pond_new(EXAMPLE_SIZE, 1, "AABBBACCBBACCDDACEEDAAEED");

  for (int rule = 0; rule < N_RULES; rule++) {
    const SdySquareSet reach = get_reach(pond, duck, rule);

    sdy_scene_init(scene, pond, NULL);
    sdy_scene_put(scene, &reach, SDY_SIGN_CROSS, SDY_INK_PLAIN);
    scene->marks[duck.row][duck.col].sign = SDY_SIGN_DUCK;
    paint_example(cr, cover, scene, rules[rule], box, rule);
  }
}

static void
paint_steps(cairo_t *cr, const SdyCover *cover, SdyScene *scene, SdyBox box)
{
  static const SdySquare solution[EXAMPLE_SIZE] = {
    { 1, 4 }, { 2, 1 }, { 0, 2 }, { 3, 3 }, { 4, 0 }
  };
  const char *const steps[N_STEPS] = {
    _("Start small. A patch of one square must have its duck there."),
    _("Cross out the squares where no other duck can go."),
    _("Find a row, column or patch with one square left, and go on.")
  };
  g_autoptr(SdyPond) pond = sdy_pond_new(EXAMPLE_SIZE, 1, "AAAAAAAABCDEBBBDDBBBDDBBB");

  for (int step = 0; step < N_STEPS; step++) {
    const int ducks = step < N_STEPS - 1 ? 2 : EXAMPLE_SIZE;

    sdy_scene_init(scene, pond, NULL);
    for (int i = 0; i < ducks; i++) {
      for (int rule = 0; step == 1 && rule < N_RULES; rule++) {
        const SdySquareSet reach = get_reach(pond, solution[i], rule);

        sdy_scene_put_under(scene, &reach, SDY_SIGN_CROSS, SDY_INK_PLAIN);
      }
      scene->marks[solution[i].row][solution[i].col].sign = SDY_SIGN_DUCK;
    }
    if (ducks == EXAMPLE_SIZE && cover->colour)
      sdy_scene_pose_all(scene, SDY_POSE_GLAD);
    paint_example(cr, cover, scene, steps[step], box, step);
  }
}

/* Most easy ponds open with this, since few have a patch of one square. */
static void
paint_tip(cairo_t *cr, const SdyCover *cover, SdyScene *scene, SdyBox box)
{
  g_autoptr(SdyPond) pond = sdy_pond_new(EXAMPLE_SIZE, 1, "AABBBACCBBADDDBADEEBAAEEB");
  const SdySquare inside = { 1, 1 };
  const SdySquareSet patch = get_reach(pond, inside, SDY_UNIT_PATCH);
  SdySquareSet rest = get_reach(pond, inside, SDY_UNIT_ROW);

  sdy_set_subtract(&rest, &patch);
  sdy_scene_init(scene, pond, NULL);
  sdy_scene_put(scene, &rest, SDY_SIGN_CROSS, SDY_INK_PLAIN);
  paint_example(cr, cover, scene,
                _("Stuck? If a patch lies in one row or column, cross out the rest of that line."),
                box, N_STEPS);
}

static void
paint_heading(cairo_t *cr, const SdyCover *cover, const char *text, double y)
{
  sdy_page_show_text(
      cr, text, (SdyTextStyle){ 16, TRUE, 1, PANGO_ALIGN_CENTER, cover->colour ? DEEP_BLUE : 0 },
      (SdyBox){ 0, y, WIDTH });
}

void
sdy_paint_cover(cairo_t *cr, const SdyCover *cover, SdyBox box)
{
  const double scale = fmin(box.width / WIDTH, box.height / HEIGHT);
  g_autofree SdyScene *scene = g_new(SdyScene, 1);

  cairo_save(cr);
  cairo_translate(cr, box.x + (box.width - scale * WIDTH) / 2, box.y);
  cairo_scale(cr, scale, scale);
  paint_banner(cr, cover);
  paint_title(cr, cover);
  sdy_page_show_name_line(cr, 12, (SdyBox){ 113, 258, WIDTH - 226 });
  paint_heading(cr, cover, _("The Rules"), 300);
  paint_rules(cr, cover, scene, (SdyBox){ 0, 330, WIDTH });
  paint_heading(cr, cover, _("How to Solve a Pond"), 498);
  paint_steps(cr, cover, scene, (SdyBox){ 0, 528, WIDTH });
  paint_tip(cr, cover, scene, (SdyBox){ 0, 528, WIDTH });
  sdy_page_show_text(cr, cover->note, (SdyTextStyle){ 10.5, TRUE, 3, PANGO_ALIGN_CENTER },
                     (SdyBox){ 0, 714, WIDTH });
  cairo_restore(cr);
}
