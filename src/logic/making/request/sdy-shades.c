#include "sdy-shades.h"

enum {
  UNPAINTED_RGB = 0xbfe3f7,
  /* Shades stay close, so that an area still reads as one shape. Both are in 255ths. */
  WIDEST_STEP = 13,
  WIDEST_RANGE = 44,
  NEARLY_WHITE = 232,
  NEARLY_BLACK = 40,
};

typedef struct {
  char area;
  int squares;
} Patch;

static int
get_brightness(SdyRgb rgb)
{
  return (int) (3 * (rgb >> 16) + 6 * (rgb >> 8 & 0xff) + (rgb & 0xff)) / 10;
}

/* Mixes in white or black, enough to change the brightness by about `change`. */
static SdyRgb
shade(SdyRgb rgb, int change)
{
  const int end = change > 0 ? 0xff : 0;
  const int distance = MAX(ABS(end - get_brightness(rgb)), 2 * WIDEST_RANGE);
  SdyRgb shaded = 0;

  for (int shift = 0; shift < 24; shift += 8) {
    const int channel = (int) (rgb >> shift & 0xff);

    shaded |= (SdyRgb) (channel + (end - channel) * ABS(change) / distance) << shift;
  }
  return shaded;
}

/* Lighter and darker by turns, unless the colour can only go one way. */
static int
get_change(SdyRgb rgb, int rank, int count)
{
  const int step = CLAMP(WIDEST_RANGE / count, 2, WIDEST_STEP);
  const int brightness = get_brightness(rgb);

  if (brightness > NEARLY_WHITE)
    return -rank * step * 2 / 3;
  if (brightness < NEARLY_BLACK)
    return rank * step;
  return (rank + 1) / 2 * (rank % 2 == 1 ? step : -step);
}

SdyPatchColours
sdy_shade_patches(const SdyPond *pond, const SdyPond *drawing, const SdyPatchColours *colours)
{
  const int n_patches = sdy_pond_get_patch_count(pond);
  Patch patches[SDY_MAX_PATCHES] = { 0 };
  SdyPatchColours shades = { 0 };

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond)) {
    const int patch = sdy_pond_get_patch(pond, square);

    if (patch >= 0)
      patches[patch] = (Patch){ sdy_pond_get_symbol(drawing, square), patches[patch].squares + 1 };
  }
  for (int patch = 0; patch < n_patches; patch++) {
    SdyRgb rgb = UNPAINTED_RGB;
    int count = 1;
    int rank = 0;

    for (int other = 0; other < n_patches; other++) {
      if (other != patch && patches[other].area == patches[patch].area) {
        count++;
        rank += patches[other].squares + (other < patch) > patches[patch].squares;
      }
    }
    if (sdy_patch_colours_get(colours, patches[patch].area, &rgb) ||
        patches[patch].area == SDY_UNPAINTED)
      sdy_patch_colours_set(&shades, sdy_pond_get_patch_symbol(pond, patch),
                            shade(rgb, get_change(rgb, rank, count)));
  }
  return shades;
}
