/* Arithmetic on one line of squares, held as the bits of a word. */
#pragma once

#include <glib.h>

/* Declares `bit` and gives it the place of each set bit, lowest first. The mask is read once. */
#define SDY_FOR_EACH_BIT(bit, mask)                                                                \
  for (gint64 bit##_rest = (gint64) (mask), bit##_once = 1; bit##_once; bit##_once = 0)            \
    for (int bit = 0; bit##_rest != 0 && (bit = __builtin_ctzll(bit##_rest), TRUE);                \
         bit##_rest &= bit##_rest - 1)

static inline guint64
sdy_bit(int place)
{
  return G_GUINT64_CONSTANT(1) << place;
}

static inline gboolean
sdy_bits_have(guint64 bits, int place)
{
  return (bits >> place) & 1U;
}

/* Without a processor flag, __builtin_popcount is a call into a library, and slower than this. */
static inline int
sdy_bits_count(guint32 bits)
{
  bits -= (bits >> 1) & 0x55555555U;
  bits = (bits & 0x33333333U) + ((bits >> 2) & 0x33333333U);
  return (int) ((((bits + (bits >> 4)) & 0x0F0F0F0FU) * 0x01010101U) >> 24);
}

/* The first, third, fifth... bit of every run: as many ducks as fit, pushed to the low end. */
static inline guint32
sdy_bits_pack(guint32 bits)
{
  const guint32 even = 0x55555555U;
  const guint32 starts = bits & ~(bits << 1);
  /* Adding a run's first bit carries through the whole run and clears it. */
  const guint32 odd_runs = bits & (bits + (starts & even));

  return bits & (even ^ odd_runs);
}

/* How many ducks fit on these squares of a line. */
static inline int
sdy_bits_room(guint32 bits)
{
  return sdy_bits_count(sdy_bits_pack(bits));
}

static inline guint32
sdy_bits_widen(guint32 bits)
{
  return bits | bits << 1 | bits >> 1;
}
