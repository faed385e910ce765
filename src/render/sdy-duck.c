/* Every coordinate here is in a box of 100 × 100. */
#include "sdy-duck.h"

#include "sdy-pen.h"

typedef struct {
  SdyRgb outline, body, wing, wing_line, beak, eye;
} Colours;

static const Colours plumages[] = {
  [SDY_PLUMAGE_YELLOW] = { 0x22303c, 0xffd83d, 0xffc61f, 0xd9a400, 0xff8a1f, 0x22303c },
  [SDY_PLUMAGE_TRIAL] = { 0x5b3fc4, 0xffffff, 0xffffff, 0x5b3fc4, 0xffffff, 0x5b3fc4 },
  [SDY_PLUMAGE_BLACK] = { 0x000000, 0x000000, 0x000000, 0xffffff, 0x000000, 0xffffff },
};

static void
stroke(cairo_t *cr, SdyRgb colour)
{
  sdy_pen_set_rgb(cr, colour, 1);
  cairo_stroke(cr);
}

static void
fill_outlined(cairo_t *cr, SdyRgb colour, const Colours *colours)
{
  cairo_close_path(cr);
  sdy_pen_set_rgb(cr, colour, 1);
  cairo_fill_preserve(cr);
  stroke(cr, colours->outline);
}

static void
dot(cairo_t *cr, double x, double y, double radius, SdyRgb colour, double alpha)
{
  sdy_pen_circle(cr, x, y, radius);
  sdy_pen_set_rgb(cr, colour, alpha);
  cairo_fill(cr);
}

static void
draw_beak(cairo_t *cr, SdyPose pose, const Colours *colours)
{
  if (pose == SDY_POSE_GLARING || pose == SDY_POSE_GLAD) {
    cairo_move_to(cr, 73, 32);
    sdy_pen_bend_to(cr, 88, 23, 93, 28);
    sdy_pen_bend_to(cr, 88, 36, 76, 38);
    sdy_pen_bend_to(cr, 88, 40, 91, 46);
    sdy_pen_bend_to(cr, 84, 50, 72, 44);
  } else {
    cairo_move_to(cr, 74, 32);
    sdy_pen_bend_to(cr, 91, 30, 92, 38);
    sdy_pen_bend_to(cr, 89, 47, 73, 45);
  }
  fill_outlined(cr, colours->beak, colours);
}

static void
draw_body(cairo_t *cr, const Colours *colours)
{
  cairo_move_to(cr, 13, 46);
  sdy_pen_bend_to(cr, 24, 56, 44, 52);
  cairo_curve_to(cr, 32, 36, 42, 16, 59, 16);
  cairo_curve_to(cr, 77, 16, 83, 38, 71, 50);
  cairo_curve_to(cr, 86, 58, 82, 84, 54, 84);
  cairo_line_to(cr, 40, 84);
  cairo_curve_to(cr, 20, 84, 11, 66, 13, 46);
  fill_outlined(cr, colours->body, colours);

  cairo_move_to(cr, 56, 16);
  sdy_pen_bend_to(cr, 53, 9, 47, 10);
  cairo_move_to(cr, 59, 16);
  sdy_pen_bend_to(cr, 60, 9, 56, 6);
  stroke(cr, colours->outline);
}

static void
draw_wing(cairo_t *cr, SdyPose pose, const Colours *colours)
{
  if (pose == SDY_POSE_GLAD) {
    cairo_move_to(cr, 52, 66);
    sdy_pen_bend_to(cr, 30, 70, 22, 30);
    sdy_pen_bend_to(cr, 32, 34, 36, 41);
    sdy_pen_bend_to(cr, 38, 36, 41, 36);
    sdy_pen_bend_to(cr, 56, 50, 52, 66);
    fill_outlined(cr, colours->wing, colours);
  } else {
    cairo_move_to(cr, 32, 63);
    sdy_pen_bend_to(cr, 42, 78, 58, 66);
    stroke(cr, colours->wing_line);
  }
}

static void
draw_face(cairo_t *cr, SdyDuck duck, const Colours *colours)
{
  if (duck.plumage == SDY_PLUMAGE_YELLOW)
    dot(cr, 59, 42, 4.6, duck.pose == SDY_POSE_GLARING ? 0xf2545b : 0xffa55c, 0.75);
  if (duck.pose == SDY_POSE_GLAD || duck.pose == SDY_POSE_ASLEEP) {
    cairo_move_to(cr, 59.5, 32);
    sdy_pen_bend_to(cr, 64, duck.pose == SDY_POSE_GLAD ? 25 : 38, 68.5, 32);
    stroke(cr, colours->eye);
    return;
  }
  dot(cr, 64, 32, 4, colours->eye, 1);
  dot(cr, 65.3, 30.7, 1.2, 0xffffff, 1);
  if (duck.pose == SDY_POSE_GLARING) {
    sdy_pen_line(cr, 57, 23, 70, 29);
    stroke(cr, colours->eye);
  }
}

static void
draw_snore(cairo_t *cr, double x)
{
  cairo_move_to(cr, x, 10);
  cairo_rel_line_to(cr, 9, 0);
  cairo_rel_line_to(cr, -9, 10);
  cairo_rel_line_to(cr, 9, 0);
  cairo_set_line_width(cr, 2.6);
  stroke(cr, 0x6c8d9a);
}

void
sdy_paint_duck(cairo_t *cr, SdyDuck duck, double x, double y, double side)
{
  const Colours *colours = &plumages[duck.plumage];

  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, side / 100, side / 100);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  if (duck.pose == SDY_POSE_ASLEEP)
    draw_snore(cr, duck.faces_left ? 11 : 80);
  cairo_translate(cr, 50, 3);
  cairo_scale(cr, duck.faces_left ? -1 : 1, 1);
  cairo_translate(cr, -51, 0);
  if (duck.afloat) {
    sdy_pen_ellipse(cr, 49, 82, 44, 9);
    sdy_pen_set_rgb(cr, 0xffffff, 0.55);
    cairo_fill(cr);
  }
  /* A small duck's lines stay a pixel wide for as long as they can. */
  cairo_set_line_width(cr, CLAMP(110 / side, 3.3, 6));
  draw_beak(cr, duck.pose, colours);
  draw_body(cr, colours);
  draw_wing(cr, duck.pose, colours);
  draw_face(cr, duck, colours);
  cairo_restore(cr);
}
