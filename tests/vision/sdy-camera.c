#include "sdy-camera.h"

#include <math.h>

/* Places run from -1 to 1 along the longer side. */
typedef struct {
  double cosine;
  double sine;
  double tilt[2];
  double curl[2];
  double slope[2];  /* of the light */
  double shadow[3]; /* the line of its edge */
  double shadow_depth;
  double tint[3];
  double noise; /* the standard deviation, in levels */
} Shot;

GBytes *
sdy_encode_picture(GdkPixbuf *picture, int quality)
{
  g_autofree char *value = g_strdup_printf("%d", quality > 0 ? quality : 1);
  g_autoptr(GError) error = NULL;
  char *data = NULL;
  gsize length = 0;

  gdk_pixbuf_save_to_buffer(picture, &data, &length, quality > 0 ? "jpeg" : "png", &error,
                            quality > 0 ? "quality" : "compression", value, NULL);
  g_assert_no_error(error);
  return g_bytes_new_take(data, length);
}

GBytes *
sdy_resend_picture(GdkPixbuf *picture, GRand *random)
{
  const double scale = g_rand_double_range(random, 0.7, 0.95);
  g_autoptr(GdkPixbuf) smaller =
      gdk_pixbuf_scale_simple(picture, (int) (gdk_pixbuf_get_width(picture) * scale),
                              (int) (gdk_pixbuf_get_height(picture) * scale), GDK_INTERP_BILINEAR);

  return sdy_encode_picture(smaller, g_rand_int_range(random, 50, 86));
}

static Shot
choose_shot(GRand *random)
{
  const double turn = g_rand_double_range(random, -12, 12) * G_PI / 180;
  const double shadow_turn = g_rand_double_range(random, 0, 2 * G_PI);
  Shot shot = { cos(turn), sin(turn), .shadow = { cos(shadow_turn), sin(shadow_turn) } };

  for (int axis = 0; axis < 2; axis++) {
    shot.tilt[axis] = g_rand_double_range(random, -0.13, 0.13);
    shot.curl[axis] = g_rand_double_range(random, -0.025, 0.025);
    shot.slope[axis] = g_rand_double_range(random, -0.12, 0.12);
  }
  shot.shadow[2] = g_rand_double_range(random, -0.4, 0.4);
  shot.shadow_depth = g_rand_double_range(random, 0.1, 0.35);
  for (int c = 0; c < 3; c++)
    shot.tint[c] = g_rand_double_range(random, 0.78, 0.9);
  shot.noise = g_rand_double_range(random, 2, 6);
  return shot;
}

static double
get_light(const Shot *shot, double x, double y)
{
  const double depth = (shot->shadow[0] * x + shot->shadow[1] * y + shot->shadow[2]) / 0.2 + 0.5;
  const double t = CLAMP(depth, 0, 1);

  return (1 + shot->slope[0] * x + shot->slope[1] * y) *
         (1 - shot->shadow_depth * t * t * (3 - 2 * t));
}

/* Moves a place in the photograph to the place on the paper that it shows. */
static void
find_on_paper(const Shot *shot, double *x, double *y)
{
  const double scale = 1.3 / (1 + shot->tilt[0] * *x + shot->tilt[1] * *y);
  const double u = (shot->cosine * *x + shot->sine * *y) * scale;
  const double v = (shot->cosine * *y - shot->sine * *x) * scale;

  *x = u + shot->curl[0] * v * v;
  *y = v + shot->curl[1] * u * u * (1 + u);
}

/* The picture at about the scale at which the camera sees it, and a little out of focus. */
static GdkPixbuf *
blur(GdkPixbuf *picture, int side)
{
  const int width = gdk_pixbuf_get_width(picture);
  const int height = gdk_pixbuf_get_height(picture);
  const double scale = MIN(0.55 * side / MAX(width, height), 1);

  return gdk_pixbuf_scale_simple(picture, (int) (width * scale), (int) (height * scale),
                                 GDK_INTERP_BILINEAR);
}

typedef struct {
  const guint8 *pixels;
  int width;
  int height;
  int stride;
} Paper;

static void
look_at(const Paper *paper, double x, double y, double colour[3])
{
  static const double table[3] = { 150, 112, 80 };
  const double half = MAX(paper->width, paper->height) / 2.0;
  const double column = x * half + paper->width / 2.0 - 0.5;
  const double row = y * half + paper->height / 2.0 - 0.5;

  if (column < 0 || row < 0 || column >= paper->width - 1 || row >= paper->height - 1) {
    for (int c = 0; c < 3; c++)
      colour[c] = table[c];
    return;
  }

  const guint8 *upper = paper->pixels + (int) row * paper->stride + 3 * (int) column;
  const guint8 *lower = upper + paper->stride;
  const double right = column - (int) column;
  const double down = row - (int) row;
  for (int c = 0; c < 3; c++)
    colour[c] = (upper[c] * (1 - right) + upper[c + 3] * right) * (1 - down) +
                (lower[c] * (1 - right) + lower[c + 3] * right) * down;
}

/* About normal, with a standard deviation of 1. GRand would take most of a test's time. */
static double
next_noise(guint32 *state)
{
  *state ^= *state << 13;
  *state ^= *state >> 17;
  *state ^= *state << 5;
  return ((*state & 1023) + (*state >> 10 & 1023) + (*state >> 20 & 1023) - 1534.5) / 512;
}

GBytes *
sdy_photograph_picture(GdkPixbuf *picture, int side, GRand *random)
{
  const Shot shot = choose_shot(random);
  g_autoptr(GdkPixbuf) blurred = blur(picture, side);
  const Paper paper = { gdk_pixbuf_read_pixels(blurred), gdk_pixbuf_get_width(blurred),
                        gdk_pixbuf_get_height(blurred), gdk_pixbuf_get_rowstride(blurred) };
  const int width = paper.height * 3 > paper.width * 4 ? side * 3 / 4 : side;
  const int height = paper.width * 3 > paper.height * 4 ? side * 3 / 4 : side;
  g_autoptr(GdkPixbuf) photograph = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  guint32 state = g_rand_int(random) | 1;

  for (int row = 0; row < height; row++) {
    guint8 *out = gdk_pixbuf_get_pixels(photograph) + row * gdk_pixbuf_get_rowstride(photograph);

    for (int column = 0; column < width; column++) {
      double x = (2.0 * column - width) / side;
      double y = (2.0 * row - height) / side;
      const double light = get_light(&shot, x, y);
      double colour[3];

      find_on_paper(&shot, &x, &y);
      look_at(&paper, x, y, colour);
      for (int c = 0; c < 3; c++) {
        const double value =
            (20 + 0.92 * colour[c]) * light * shot.tint[c] + shot.noise * next_noise(&state);

        *out++ = (guint8) CLAMP(value, 0, 255);
      }
    }
  }
  return sdy_encode_picture(photograph, g_rand_int_range(random, 60, 91));
}
