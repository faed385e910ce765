#include "sdy-colour-math.h"

#include <math.h>

/* A little over WCAG's 3, which rounding to eight bits must not break. */
#define LEAST_CONTRAST 3.1

SdyColour
sdy_colour_from_rgb(SdyRgb rgb)
{
  return (SdyColour) SDY_COLOUR(rgb);
}

SdyRgb
sdy_colour_to_rgb(SdyColour colour)
{
  return (SdyRgb) (lround(colour.red * 255) << 16 | lround(colour.green * 255) << 8 |
                   lround(colour.blue * 255));
}

SdyColour
sdy_colour_mix(SdyColour from, SdyColour to, double share)
{
  return (SdyColour){ from.red + (to.red - from.red) * share,
                      from.green + (to.green - from.green) * share,
                      from.blue + (to.blue - from.blue) * share };
}

static double
to_linear(double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4);
}

/* The luminance plus the glare that WCAG 2 allows for, so that a ratio of two is their contrast. */
static double
get_brightness(SdyColour colour)
{
  return 0.2126 * to_linear(colour.red) + 0.7152 * to_linear(colour.green) +
         0.0722 * to_linear(colour.blue) + 0.05;
}

gboolean
sdy_colour_is_dark(SdyColour colour)
{
  return get_brightness(colour) < 0.24;
}

SdyColour
sdy_colour_make_legible(SdyColour ink, SdyColour ground)
{
  const double behind = get_brightness(ground);
  const SdyColour extreme = sdy_colour_from_rgb(sdy_colour_is_dark(ground) ? 0xffffff : 0);

  for (int step = 0; step < 16; step++) {
    const SdyColour colour = sdy_colour_mix(ink, extreme, step / 16.0);
    const double own = get_brightness(colour);

    if (fmax(own, behind) >= LEAST_CONTRAST * fmin(own, behind))
      return colour;
  }
  return extreme;
}

SdyOklab
sdy_colour_as_seen(SdyColour colour, SdySight sight)
{
  /* In linear RGB, from the model of Machado, Oliveira and Fernandes (2009) at full severity. */
  static const double matrices[SDY_SIGHT_COUNT][3][3] = {
    { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
    { { 0.1523, 1.0526, -0.2049 }, { 0.1145, 0.7863, 0.0992 }, { -0.0039, -0.0481, 1.0520 } },
    { { 0.3673, 0.8606, -0.2280 }, { 0.2801, 0.6725, 0.0474 }, { -0.0118, 0.0429, 0.9689 } },
    { { 1.2555, -0.0767, -0.1788 }, { -0.0784, 0.9308, 0.1476 }, { 0.0047, 0.6914, 0.3039 } },
  };
  const double linear[] = { to_linear(colour.red), to_linear(colour.green),
                            to_linear(colour.blue) };
  double seen[3];

  for (int i = 0; i < 3; i++) {
    const double *row = matrices[sight][i];

    seen[i] = fmin(1, fmax(0, row[0] * linear[0] + row[1] * linear[1] + row[2] * linear[2]));
  }

  const double l = cbrt(0.4122215 * seen[0] + 0.5363325 * seen[1] + 0.0514460 * seen[2]);
  const double m = cbrt(0.2119035 * seen[0] + 0.6806995 * seen[1] + 0.1073970 * seen[2]);
  const double s = cbrt(0.0883025 * seen[0] + 0.2817188 * seen[1] + 0.6299787 * seen[2]);
  return (SdyOklab){ 0.2104543 * l + 0.7936178 * m - 0.0040720 * s,
                     1.9779985 * l - 2.4285922 * m + 0.4505937 * s,
                     0.0259040 * l + 0.7827718 * m - 0.8086758 * s };
}

double
sdy_oklab_distance(SdyOklab a, SdyOklab b)
{
  const double lightness = a.lightness - b.lightness;

  return sqrt(lightness * lightness + (a.a - b.a) * (a.a - b.a) + (a.b - b.b) * (a.b - b.b));
}
