#include "sdy-colours.h"

enum {
  LETTERS = 26,
  RGB_BITS = 0xffffff,
  CHOSEN_BIT = 0x1000000, /* tells black from no colour */
};

static int
slot_of(char symbol)
{
  if (g_ascii_isupper(symbol))
    return symbol - 'A';
  return g_ascii_islower(symbol) ? LETTERS + symbol - 'a' : 2 * LETTERS + symbol - '0';
}

gboolean
sdy_patch_colours_get(const SdyPatchColours *colours, char symbol, SdyRgb *rgb)
{
  const guint32 slot = g_ascii_isalnum(symbol) ? colours->slots[slot_of(symbol)] : 0;

  if (slot != 0 && rgb != NULL)
    *rgb = slot & RGB_BITS;
  return slot != 0;
}

void
sdy_patch_colours_set(SdyPatchColours *colours, char symbol, SdyRgb rgb)
{
  g_return_if_fail(g_ascii_isalnum(symbol) && rgb <= RGB_BITS);

  colours->slots[slot_of(symbol)] = CHOSEN_BIT | rgb;
}

void
sdy_patch_colours_unset(SdyPatchColours *colours, char symbol)
{
  g_return_if_fail(g_ascii_isalnum(symbol));

  colours->slots[slot_of(symbol)] = 0;
}

gboolean
sdy_patch_colours_is_empty(const SdyPatchColours *colours)
{
  static const SdyPatchColours empty;

  return sdy_patch_colours_equal(colours, &empty);
}

gboolean
sdy_patch_colours_equal(const SdyPatchColours *a, const SdyPatchColours *b)
{
  return memcmp(a->slots, b->slots, sizeof a->slots) == 0;
}
