/* The field: a pond part-way through a search. Its squares are ducks, open or closed.
 *
 * Rows and columns are treated alike. An `axis` is SDY_UNIT_ROW or SDY_UNIT_COLUMN, a `line` is a
 * row or column of it, and a `place` is a position along that line. */
#pragma once

#include "sdy-bits.h"
#include "sdy-pond.h"

enum {
  SDY_N_AXES = 2,
  SDY_N_KINDS = 3,
  /* The unpainted squares are one more patch, which holds the ducks that the others leave over. */
  SDY_MAX_UNITS = SDY_MAX_SIZE + 1,
};

/* What a search never changes. */
typedef struct {
  int size;
  int ducks;
  int n_patches;
  guint8 patch_at[SDY_N_AXES][SDY_MAX_SIZE][SDY_MAX_SIZE];
  guint32 patch_rows[SDY_MAX_UNITS]; /* the rows that each patch reaches */
  guint32 patch_squares[SDY_MAX_UNITS][SDY_N_AXES][SDY_MAX_SIZE];
} SdyTerrain;

/* A plain value: a search copies it to try a move. */
typedef struct {
  const SdyTerrain *terrain;
  SdySquareSet ducks;
  guint32 open[SDY_N_AXES][SDY_MAX_SIZE];
  guint32 hungry[SDY_N_KINDS];  /* the units that still need a duck */
  guint32 changed[SDY_N_KINDS]; /* the units that lost squares since they were last examined */
  guint16 n_open[SDY_N_KINDS][SDY_MAX_UNITS];
  guint8 needs[SDY_N_KINDS][SDY_MAX_UNITS];
} SdyField;

/* Opens every square. The field borrows `terrain`. FALSE when the pond has more patches than its
 * rows have ducks for. */
gboolean sdy_field_init(SdyField *field, SdyTerrain *terrain, const SdyPond *pond);
/* Places ducks and closes crosses; either may be NULL. FALSE when they break a rule. */
gboolean sdy_field_mark(SdyField *field, const SdySquareSet *ducks, const SdySquareSet *crosses);
/* Puts a duck on an open square, and closes the squares around it and in the units that it fills.
 */
void sdy_field_place(SdyField *field, int axis, int line, int place);
/* The first open square of a unit that has one. */
SdySquare sdy_field_first_open(const SdyField *field, SdyUnit unit);

/* Closes those of `places` that are open. The line may lie just outside the pond. */
static inline void
sdy_field_close(SdyField *field, int axis, int line, guint32 places)
{
  if (line < 0 || line >= field->terrain->size || (places &= field->open[axis][line]) == 0)
    return;

  const guint8 *patch_at = field->terrain->patch_at[axis][line];
  guint32 patches = 0;
  int closed = 0;

  SDY_FOR_EACH_BIT (place, places) {
    field->open[!axis][place] &= ~(1U << line);
    field->n_open[!axis][place]--;
    field->n_open[SDY_UNIT_PATCH][patch_at[place]]--;
    patches |= 1U << patch_at[place];
    closed++;
  }
  field->open[axis][line] &= ~places;
  field->n_open[axis][line] -= closed;
  field->changed[axis] |= 1U << line;
  field->changed[!axis] |= places;
  field->changed[SDY_UNIT_PATCH] |= patches;
}

static inline gboolean
sdy_field_is_open(const SdyField *field, SdySquare square)
{
  return sdy_bits_have(field->open[SDY_UNIT_ROW][square.row], square.col);
}

static inline gboolean
sdy_field_has_changed(const SdyField *field)
{
  return (field->changed[0] | field->changed[1] | field->changed[2]) != 0;
}

/* The open squares of a patch in one line. */
static inline guint32
sdy_field_patch_line(const SdyField *field, int patch, int axis, int line)
{
  return field->open[axis][line] & field->terrain->patch_squares[patch][axis][line];
}
