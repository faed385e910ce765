#include "sdy-palette.h"

#include <math.h>

#define RGB(hex)                                                                                   \
  {                                                                                                \
    ((hex) >> 16) / 255.0, (((hex) >> 8) & 0xff) / 255.0, ((hex) &0xff) / 255.0                    \
  }

typedef struct {
  double lightness, chroma, hue;
} Oklch;

/* The first twelve all differ from each other, so small ponds keep one colour to a letter. */
static const Oklch patch_colours[SDY_PATCH_COLOURS] = {
  { .83, .075, 245 }, { .86, .085, 60 },  { .86, .100, 138 }, { .82, .090, 305 },
  { .82, .090, 2 },   { .85, .085, 188 }, { .94, .085, 100 }, { .89, .004, 90 },
  { .76, .125, 35 },  { .74, .105, 272 }, { .77, .110, 112 }, { .95, .040, 215 },
  { .75, .125, 335 }, { .74, .100, 165 }, { .75, .060, 72 },  { .74, .095, 215 },
  { .93, .045, 335 }, { .73, .020, 250 }, { .92, .140, 125 }, { .82, .135, 88 },
  { .94, .070, 160 }, { .73, .120, 303 }, { .73, .085, 5 },   { .88, .115, 205 },
  { .76, .140, 142 }, { .86, .100, 327 },
};

static const SdyInks inks[SDY_THEME_COUNT] = {
  [SDY_THEME_LIGHT] = { RGB(0x22303c), RGB(0x22303c), RGB(0x46525e), RGB(0x124e9e), RGB(0xa3121c),
                        RGB(0x7d4200), RGB(0x237a4b), RGB(0xffffff), 0.16, 1 },
  [SDY_THEME_DARK] = { RGB(0xffffff), RGB(0xd9e0e6), RGB(0xd3dae0), RGB(0xb9daff), RGB(0xffc9c2),
                       RGB(0xffd48a), RGB(0x78e0a4), RGB(0x1b2026), 0.16, 0.85 },
  [SDY_THEME_LIGHT_CONTRAST] = { RGB(0x000000), RGB(0x000000), RGB(0x000000), RGB(0x002f80),
                                 RGB(0x80000a), RGB(0x582c00), RGB(0x0a552c), RGB(0xffffff), 0.55,
                                 1.35 },
  [SDY_THEME_DARK_CONTRAST] = { RGB(0xffffff), RGB(0xffffff), RGB(0xffffff), RGB(0xc6e1ff),
                                RGB(0xffcfca), RGB(0xffe2ad), RGB(0xa5f5c5), RGB(0x000000), 0.55,
                                1.25 },
  [SDY_THEME_PAPER] = { RGB(0x000000), RGB(0x000000), RGB(0x333333), RGB(0x000000), RGB(0x000000),
                        RGB(0x000000), RGB(0x000000), RGB(0xffffff), 0.45, 1.1 },
};

const SdyInks *
sdy_theme_get_inks(SdyTheme theme)
{
  return &inks[theme];
}

gboolean
sdy_theme_is_dark(SdyTheme theme)
{
  return theme == SDY_THEME_DARK || theme == SDY_THEME_DARK_CONTRAST;
}

static double
encode_srgb(double linear)
{
  linear = CLAMP(linear, 0, 1);
  return linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055;
}

static SdyColour
to_srgb(Oklch colour)
{
  const double a = colour.chroma * cos(colour.hue * G_PI / 180);
  const double b = colour.chroma * sin(colour.hue * G_PI / 180);
  const double l = pow(colour.lightness + 0.3963378 * a + 0.2158038 * b, 3);
  const double m = pow(colour.lightness - 0.1055613 * a - 0.0638542 * b, 3);
  const double s = pow(colour.lightness - 0.0894842 * a - 1.2914855 * b, 3);

  return (SdyColour){ encode_srgb(4.0767417 * l - 3.3077116 * m + 0.2309699 * s),
                      encode_srgb(-1.2684380 * l + 2.6097574 * m - 0.3413194 * s),
                      encode_srgb(-0.0041961 * l - 0.7034186 * m + 1.7076147 * s) };
}

SdyColour
sdy_patch_colour(SdyTheme theme, int colour)
{
  if (colour == SDY_NO_COLOUR)
    return inks[theme].backing;

  Oklch value = patch_colours[colour];
  if (theme == SDY_THEME_PAPER)
    value = (Oklch){ 1 - 0.05 * (colour % 5), 0, 0 };
  else if (sdy_theme_is_dark(theme))
    value = (Oklch){ 0.565 - 0.6 * (0.95 - value.lightness), value.chroma * 0.8, value.hue };
  return to_srgb(value);
}

double
sdy_patch_colour_distance(int a, int b)
{
  const Oklch *p = &patch_colours[a];
  const Oklch *q = &patch_colours[b];
  const double lightness = p->lightness - q->lightness;
  const double chroma_squared = p->chroma * p->chroma + q->chroma * q->chroma -
                                2 * p->chroma * q->chroma * cos((p->hue - q->hue) * G_PI / 180);

  return sqrt(MAX(0, lightness * lightness + chroma_squared));
}

int
sdy_colour_for_symbol(char symbol)
{
  if (symbol == SDY_UNPAINTED)
    return SDY_NO_COLOUR;
  return g_ascii_isdigit(symbol) ? symbol - '0' : g_ascii_toupper(symbol) - 'A';
}

/* Bit q of neighbours[p] is set when patch p borders a patch q that comes before it. */
static void
find_neighbours(const SdyPond *pond, guint64 neighbours[SDY_MAX_PATCHES])
{
  const int size = sdy_pond_get_size(pond);

  SDY_FOR_EACH_SQUARE (square, size) {
    const int patch = sdy_pond_get_patch(pond, square);

    for (int side = 0; side < 4; side++) {
      const SdySquare next = sdy_square_beside(square, side);
      const int other = sdy_square_is_inside(next, size) ? sdy_pond_get_patch(pond, next) : -1;

      if (other >= 0 && other < patch)
        neighbours[patch] |= G_GUINT64_CONSTANT(1) << other;
    }
  }
}

static double
distance_to_neighbours(int colour, guint64 neighbours, const guint8 *colours)
{
  double least = 1;

  for (; neighbours != 0; neighbours &= neighbours - 1)
    least = fmin(least, sdy_patch_colour_distance(colour, colours[__builtin_ctzll(neighbours)]));
  return least;
}

/* The first unused colour, counting from the wanted one, that no neighbour resembles. Failing
 * that, the colour farthest from the neighbours, used or not. */
static int
choose_colour(int wanted, guint32 used, guint64 neighbours, const guint8 *colours)
{
  double widest = -1;
  int farthest = wanted;

  for (int i = 0; i < SDY_PATCH_COLOURS; i++) {
    const int colour = (wanted + i) % SDY_PATCH_COLOURS;
    const double distance = distance_to_neighbours(colour, neighbours, colours);

    if (distance >= SDY_ALIKE_DISTANCE && ((used >> colour) & 1U) == 0)
      return colour;
    if (distance > widest) {
      widest = distance;
      farthest = colour;
    }
  }
  return farthest;
}

void
sdy_choose_colours(const SdyPond *pond, guint8 colours[SDY_MAX_PATCHES])
{
  /* While a pond is being painted, a new letter must not shift the colours of the others. */
  const gboolean by_letter = !sdy_pond_is_finished(pond);
  guint64 neighbours[SDY_MAX_PATCHES] = { 0 };
  guint32 used = 0;

  find_neighbours(pond, neighbours);
  for (int patch = 0; patch < sdy_pond_get_patch_count(pond); patch++) {
    const int wanted =
        by_letter ? sdy_colour_for_symbol(sdy_pond_get_patch_symbol(pond, patch)) : patch;

    colours[patch] = (guint8) choose_colour(wanted, used, neighbours[patch], colours);
    used |= 1U << colours[patch];
  }
}
