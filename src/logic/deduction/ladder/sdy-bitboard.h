/* Sets of squares in SDY_WORDS machine words. A square is its index in reading order.
 *
 * Meson compiles this folder once for each value of SDY_WORDS. */
#pragma once

#include <glib.h>

/* Follows the declaration of every function that the files of this folder share. It gives each
 * width's copy a symbol of its own. */
#define PER_WIDTH(name) __asm__("sdy_ladder_" G_STRINGIFY(SDY_WORDS) "_" #name) G_GNUC_INTERNAL

typedef struct {
  guint64 words[SDY_WORDS];
} Bits;

enum {
  MAX_BITS = SDY_WORDS * 64,
  NO_SQUARE = -1,
};

#define NO_BITS ((Bits){ { 0 } })

#define FOR_EACH_WORD(i) _Pragma("GCC unroll 11") for (int i = 0; i < SDY_WORDS; i++)

/* Declares `square`, and goes through the set as it was at the start. */
#define FOR_EACH_BIT(square, set)                                                                  \
  for (Bits rest_##square = (set), *once_##square = &rest_##square; once_##square != NULL;         \
       once_##square = NULL)                                                                       \
    for (int square; (square = bits_pop(&rest_##square)) != NO_SQUARE;)

/* Declares `index`, and goes through the bits of a mask of units. */
#define FOR_EACH_MEMBER(index, mask)                                                               \
  for (guint64 rest_##index = (mask), once_##index = 1; once_##index != 0; once_##index = 0)       \
    for (int index; rest_##index != 0 && (index = __builtin_ctzll(rest_##index), TRUE);            \
         rest_##index &= rest_##index - 1)

static inline Bits
bits_and(Bits a, Bits b)
{
  FOR_EACH_WORD (i)
    a.words[i] &= b.words[i];
  return a;
}

static inline Bits
bits_or(Bits a, Bits b)
{
  FOR_EACH_WORD (i)
    a.words[i] |= b.words[i];
  return a;
}

static inline Bits
bits_minus(Bits a, Bits b)
{
  FOR_EACH_WORD (i)
    a.words[i] &= ~b.words[i];
  return a;
}

static inline gboolean
bits_any(Bits set)
{
  guint64 any = 0;

  FOR_EACH_WORD (i)
    any |= set.words[i];
  return any != 0;
}

static inline gboolean
bits_meet(Bits a, Bits b)
{
  return bits_any(bits_and(a, b));
}

static inline gboolean
bits_within(Bits part, Bits whole)
{
  return !bits_any(bits_minus(part, whole));
}

/* The compiler's own would be a call into its library, on a processor that it must assume to lack
 * the instruction. */
static inline int
count_in_word(guint64 word)
{
  word -= word >> 1 & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
  return (int) (((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

static inline int
bits_count(Bits set)
{
  int count = 0;

  FOR_EACH_WORD (i)
    count += count_in_word(set.words[i]);
  return count;
}

/* Comparing with each word's number, instead of indexing, keeps the set in registers. */
static inline Bits
bits_of(int square)
{
  Bits set;

  FOR_EACH_WORD (i)
    set.words[i] = (guint64) (square >> 6 == i) << (square & 63);
  return set;
}

static inline gboolean
bits_has(Bits set, int square)
{
  return bits_meet(set, bits_of(square));
}

static inline Bits
bits_with(Bits set, int square)
{
  return bits_or(set, bits_of(square));
}

static inline Bits
bits_without(Bits set, int square)
{
  return bits_minus(set, bits_of(square));
}

static inline int
bits_first(Bits set)
{
  FOR_EACH_WORD (i) {
    if (set.words[i] != 0)
      return i * 64 + __builtin_ctzll(set.words[i]);
  }
  return NO_SQUARE;
}

static inline int
bits_pop(Bits *set)
{
  FOR_EACH_WORD (i) {
    const guint64 word = set->words[i];

    if (word != 0) {
      set->words[i] = word & (word - 1);
      return i * 64 + __builtin_ctzll(word);
    }
  }
  return NO_SQUARE;
}
