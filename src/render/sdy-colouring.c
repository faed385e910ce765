#include "sdy-colouring.h"

#include <math.h>

/* Patches that are not neighbours should be this far apart to full sight, or they pass for one. */
#define SAME_PATCH_DISTANCE 0.06

/* Shades of one colour differ by less than these in lightness, and in hue as a share of chroma. */
#define SHADE_LIGHTNESS 0.13
#define SHADE_HUE_SHARE 0.22
#define SHADE_HUE_OF_GREYS 0.012

/* A fill by day and by night, to each kind of sight. */
typedef struct {
  SdyOklab seen[SDY_SIGHT_COUNT][2];
} Appearance;

/* Bit n of a guint64 stands for patch n. */
typedef struct {
  guint64 neighbours[SDY_MAX_PATCHES];
  guint64 settled;
  Appearance appearances[SDY_MAX_PATCHES]; /* of the settled patches */
  SdyFill *fills;
} Colouring;

static Appearance
find_appearance(SdyFill fill)
{
  Appearance appearance;

  for (SdySight sight = 0; sight < SDY_SIGHT_COUNT; sight++) {
    appearance.seen[sight][0] =
        sdy_colour_as_seen(sdy_fill_get_colour(fill, SDY_THEME_LIGHT), sight);
    appearance.seen[sight][1] =
        sdy_colour_as_seen(sdy_fill_get_colour(fill, SDY_THEME_DARK), sight);
  }
  return appearance;
}

static gpointer
find_palette_appearances(gpointer data)
{
  static Appearance appearances[SDY_PALETTE_SIZE];

  for (SdyFill fill = 0; fill < SDY_PALETTE_SIZE; fill++)
    appearances[fill] = find_appearance(fill);
  return appearances;
}

static const Appearance *
get_palette_appearance(SdyFill fill)
{
  static GOnce once = G_ONCE_INIT;
  const Appearance *appearances = g_once(&once, find_palette_appearances, NULL);

  return &appearances[fill];
}

/* The least distance to any settled one of `patches`, over the first `sights` kinds of sight. */
static double
get_distance(const Colouring *self, SdyFill fill, guint64 patches, int sights)
{
  const Appearance *own = get_palette_appearance(fill);
  double least = 1;

  for (patches &= self->settled; patches != 0; patches &= patches - 1) {
    const Appearance *other = &self->appearances[__builtin_ctzll(patches)];

    for (int i = 0; i < 2 * sights; i++)
      least = fmin(least, sdy_oklab_distance(own->seen[i / 2][i % 2], other->seen[i / 2][i % 2]));
  }
  return least;
}

static void
settle(Colouring *self, int patch, SdyFill fill)
{
  self->fills[patch] = fill;
  self->appearances[patch] =
      fill & SDY_FILL_OWN ? find_appearance(fill) : *get_palette_appearance(fill);
  self->settled |= G_GUINT64_CONSTANT(1) << patch;
}

static void
find_neighbours(const SdyPond *pond, guint64 neighbours[SDY_MAX_PATCHES])
{
  const int size = sdy_pond_get_size(pond);
  const gint8 *patches = sdy_pond_get_patch_map(pond);

  for (int i = 0; i < size * size; i++) {
    const int others[] = { i % size > 0 ? patches[i - 1] : -1, i >= size ? patches[i - size] : -1 };

    for (int side = 0; side < 2; side++) {
      if (patches[i] >= 0 && others[side] >= 0 && others[side] != patches[i]) {
        neighbours[patches[i]] |= G_GUINT64_CONSTANT(1) << others[side];
        neighbours[others[side]] |= G_GUINT64_CONSTANT(1) << patches[i];
      }
    }
  }
}

/* The earliest fill that stands apart, first from the neighbours and then from all the others. */
static SdyFill
find_substitute(const Colouring *self, int patch)
{
  double best_score = -1;
  SdyFill best = 0;

  for (SdyFill fill = 0; fill < SDY_PALETTE_SIZE; fill++) {
    const double near = get_distance(self, fill, self->neighbours[patch], SDY_SIGHT_COUNT);
    const double score =
        near < SDY_ALIKE_DISTANCE
            ? near
            : 1 + fmin(SAME_PATCH_DISTANCE, get_distance(self, fill, G_MAXUINT64, 1));

    if (score > best_score) {
      best_score = score;
      best = fill;
    }
  }
  return best;
}

SdyFill
sdy_fill_for_symbol(char symbol, const SdyPatchColours *own)
{
  SdyRgb rgb;

  if (symbol == SDY_WATER)
    return SDY_FILL_WATER;
  if (!g_ascii_isalnum(symbol))
    return symbol == SDY_HOLE ? SDY_FILL_HOLE : SDY_FILL_UNPAINTED;
  if (own != NULL && sdy_patch_colours_get(own, symbol, &rgb))
    return SDY_FILL_OWN | rgb;
  if (g_ascii_isdigit(symbol))
    return (SdyFill) (symbol - '0');
  return (SdyFill) (g_ascii_toupper(symbol) - 'A');
}

SdyPatchColours
sdy_colours_by_letter(const SdyPond *pond, const SdyPatchColours *own)
{
  SdyPatchColours colours = { 0 };

  for (int patch = 0; patch < sdy_pond_get_patch_count(pond); patch++) {
    const char symbol = sdy_pond_get_patch_symbol(pond, patch);
    const SdyColour colour = sdy_fill_get_colour(sdy_fill_for_symbol(symbol, own), SDY_THEME_LIGHT);

    sdy_patch_colours_set(&colours, symbol, sdy_colour_to_rgb(colour));
  }
  return colours;
}

/* The patches in `first` choose before the others. Returns those left looking like a neighbour. */
static guint64
try_fills(const SdyPond *pond, const SdyPatchColours *own, guint64 first,
          SdyFill fills[SDY_MAX_PATCHES])
{
  const int count = sdy_pond_get_patch_count(pond);
  Colouring colouring = { .fills = fills };
  guint32 used = 0;
  guint64 alike = 0;

  find_neighbours(pond, colouring.neighbours);
  for (int patch = 0; patch < count; patch++) {
    fills[patch] = sdy_fill_for_symbol(sdy_pond_get_patch_symbol(pond, patch), own);
    if (fills[patch] & SDY_FILL_OWN)
      settle(&colouring, patch, fills[patch]);
  }
  for (int patch = 0; patch < count; patch++) {
    if ((first >> patch) & 1U) {
      settle(&colouring, patch, find_substitute(&colouring, patch));
      used |= 1U << fills[patch];
    }
  }
  for (int patch = 0; patch < count; patch++) {
    if (fills[patch] < SDY_PALETTE_SIZE && ((used >> fills[patch]) & 1U) == 0 &&
        get_distance(&colouring, fills[patch], colouring.neighbours[patch], SDY_SIGHT_COUNT) >=
            SDY_ALIKE_DISTANCE) {
      used |= 1U << fills[patch];
      settle(&colouring, patch, fills[patch]);
    }
  }
  for (int patch = 0; patch < count; patch++) {
    if ((colouring.settled >> patch) & 1U)
      continue;
    settle(&colouring, patch, find_substitute(&colouring, patch));
    if (get_distance(&colouring, fills[patch], colouring.neighbours[patch], SDY_SIGHT_COUNT) <
        SDY_ALIKE_DISTANCE)
      alike |= G_GUINT64_CONSTANT(1) << patch;
  }
  return alike;
}

void
sdy_choose_fills(const SdyPond *pond, const SdyPatchColours *own, SdyFill fills[SDY_MAX_PATCHES])
{
  /* A patch that borders very many others may find every fill too close to one of theirs. */
  const guint64 alike = try_fills(pond, own, 0, fills);

  if (alike != 0)
    try_fills(pond, own, alike, fills);
}

static gboolean
are_shades(SdyFill first, SdyFill second)
{
  if (!(first & second & SDY_FILL_OWN))
    return FALSE;

  const SdyOklab a =
      sdy_colour_as_seen(sdy_fill_get_colour(first, SDY_THEME_LIGHT), SDY_SIGHT_FULL);
  const SdyOklab b =
      sdy_colour_as_seen(sdy_fill_get_colour(second, SDY_THEME_LIGHT), SDY_SIGHT_FULL);
  return fabs(a.lightness - b.lightness) < SHADE_LIGHTNESS &&
         hypot(a.a - b.a, a.b - b.b) <
             SHADE_HUE_OF_GREYS + SHADE_HUE_SHARE * fmax(hypot(a.a, a.b), hypot(b.a, b.b));
}

SdyPond *
sdy_join_shades(const SdyPond *pond, const SdyFill fills[SDY_MAX_PATCHES])
{
  g_autofree char *symbols = g_strdup(sdy_pond_get_symbols(pond));
  guint64 neighbours[SDY_MAX_PATCHES] = { 0 };
  char letters[SDY_MAX_PATCHES + 1] = "";

  find_neighbours(pond, neighbours);
  for (int patch = 0; patch < sdy_pond_get_patch_count(pond); patch++) {
    letters[patch] = sdy_pond_get_patch_symbol(pond, patch);
    for (int other = 0; other < patch; other++) {
      const char lost[] = { letters[patch], '\0' };

      if ((neighbours[patch] >> other & 1U) && are_shades(fills[patch], fills[other])) {
        g_strdelimit(symbols, lost, letters[other]);
        g_strdelimit(letters, lost, letters[other]);
      }
    }
  }
  return sdy_pond_with_symbols(pond, sdy_pond_get_size(pond), symbols);
}
