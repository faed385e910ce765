/* Squares, sets of squares, and the units (rows, columns, patches) that hold ducks. */
#pragma once

#include <glib.h>
#include <string.h>

enum {
  SDY_MIN_SIZE = 4,
  SDY_MAX_SIZE = 26,
  SDY_MAX_SQUARES = SDY_MAX_SIZE * SDY_MAX_SIZE,
  SDY_MAX_DUCKS = 6,
  SDY_MAX_PATCHES = 62, /* the ASCII letters and digits */
};

typedef struct {
  int row;
  int col;
} SdySquare;

typedef enum {
  SDY_UNIT_ROW,
  SDY_UNIT_COLUMN,
  SDY_UNIT_PATCH,
} SdyUnitKind;

enum {
  SDY_N_UNIT_KINDS = SDY_UNIT_PATCH + 1
};

typedef struct {
  SdyUnitKind kind;
  int index; /* for a patch, its place among the pond's letters in code point order */
} SdyUnit;

/* Bit c of rows[r] stands for the square (r, c). `{ 0 }` is the empty set. */
typedef struct {
  guint32 rows[SDY_MAX_SIZE];
} SdySquareSet;

/* Both loops declare `square` and go in reading order. */
#define SDY_FOR_EACH_SQUARE(square, size)                                                          \
  for (SdySquare square = { 0, 0 }; square.row < (size); square = sdy_square_next(square, (size)))

#define SDY_FOR_EACH_IN_SET(square, set)                                                           \
  for (SdySquare square = sdy_set_first_from((set), 0, 0); square.row < SDY_MAX_SIZE;              \
       square = sdy_set_first_from((set), square.row, square.col + 1))

static inline SdySquare
sdy_square_next(SdySquare square, int size)
{
  return square.col + 1 < size ? (SdySquare){ square.row, square.col + 1 }
                               : (SdySquare){ square.row + 1, 0 };
}

static inline gboolean
sdy_square_equal(SdySquare a, SdySquare b)
{
  return a.row == b.row && a.col == b.col;
}

static inline gboolean
sdy_square_is_inside(SdySquare square, int size)
{
  return square.row >= 0 && square.row < size && square.col >= 0 && square.col < size;
}

/* The square's place in an array that holds a pond row by row. */
static inline int
sdy_square_index(SdySquare square, int size)
{
  return square.row * size + square.col;
}

/* The neighbour above, to the right, below or to the left, for side 0 to 3. It may be outside. */
static inline SdySquare
sdy_square_beside(SdySquare square, int side)
{
  return (SdySquare){ square.row + (side == 2) - (side == 0),
                      square.col + (side == 1) - (side == 3) };
}

static inline gboolean
sdy_set_has(const SdySquareSet *set, SdySquare square)
{
  return (set->rows[square.row] >> square.col) & 1U;
}

static inline void
sdy_set_add(SdySquareSet *set, SdySquare square)
{
  set->rows[square.row] |= 1U << square.col;
}

static inline void
sdy_set_remove(SdySquareSet *set, SdySquare square)
{
  set->rows[square.row] &= ~(1U << square.col);
}

static inline void
sdy_set_unite(SdySquareSet *set, const SdySquareSet *other)
{
  for (int row = 0; row < SDY_MAX_SIZE; row++)
    set->rows[row] |= other->rows[row];
}

static inline void
sdy_set_intersect(SdySquareSet *set, const SdySquareSet *other)
{
  for (int row = 0; row < SDY_MAX_SIZE; row++)
    set->rows[row] &= other->rows[row];
}

static inline void
sdy_set_subtract(SdySquareSet *set, const SdySquareSet *other)
{
  for (int row = 0; row < SDY_MAX_SIZE; row++)
    set->rows[row] &= ~other->rows[row];
}

static inline SdySquareSet
sdy_set_of(SdySquare square)
{
  SdySquareSet set = { 0 };

  sdy_set_add(&set, square);
  return set;
}

static inline SdySquareSet
sdy_set_both(const SdySquareSet *set, const SdySquareSet *other)
{
  SdySquareSet both = *set;

  sdy_set_intersect(&both, other);
  return both;
}

static inline SdySquareSet
sdy_set_without(const SdySquareSet *set, const SdySquareSet *other)
{
  SdySquareSet rest = *set;

  sdy_set_subtract(&rest, other);
  return rest;
}

static inline int
sdy_set_count(const SdySquareSet *set)
{
  int count = 0;
  for (int row = 0; row < SDY_MAX_SIZE; row++)
    count += __builtin_popcount(set->rows[row]);
  return count;
}

static inline gboolean
sdy_set_equal(const SdySquareSet *a, const SdySquareSet *b)
{
  return memcmp(a, b, sizeof *a) == 0;
}

static inline gboolean
sdy_set_is_empty(const SdySquareSet *set)
{
  return sdy_set_equal(set, &(SdySquareSet){ 0 });
}

static inline gboolean
sdy_set_is_within(const SdySquareSet *part, const SdySquareSet *whole)
{
  const SdySquareSet outside = sdy_set_without(part, whole);

  return sdy_set_is_empty(&outside);
}

/* The first member at or after (row, col); its row is SDY_MAX_SIZE when there is none. */
static inline SdySquare
sdy_set_first_from(const SdySquareSet *set, int row, int col)
{
  for (; row < SDY_MAX_SIZE; row++, col = 0) {
    const guint32 rest = set->rows[row] >> col;
    if (rest != 0)
      return (SdySquare){ row, col + __builtin_ctz(rest) };
  }
  return (SdySquare){ SDY_MAX_SIZE, 0 };
}
