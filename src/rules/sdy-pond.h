/* A pond: the grid of symbols, the number of ducks that each unit holds, and any given marks.
 *
 * It is immutable and atomically reference counted, so history and threads share it without
 * locks. A pond with unpainted squares or the wrong number of patches is a valid value. */
#pragma once

#include "sdy-count.h"

#define SDY_UNPAINTED '.'
#define SDY_HOLE '#'  /* a square that is in no patch and never holds a duck */
#define SDY_WATER '~' /* a square that is in no patch and may hold a duck */

/* The marks that are on a pond from the start, and cannot be moved. */
typedef struct {
  SdySquareSet ducks;
  SdySquareSet crosses;
} SdyGivens;

/* A pond's rules: the count of every unit, by SdyUnitKind and then by the unit's index. */
typedef struct {
  int n_units[SDY_UNIT_PATCH + 1];
  SdyCount counts[SDY_UNIT_PATCH + 1][SDY_MAX_PATCHES];
} SdyUnitCounts;

/* The last three combine freely, and a classic pond is none of them. */
typedef enum {
  SDY_KIND_CLASSIC,
  SDY_KIND_HEAD_START,
  SDY_KIND_OPEN_WATER,
  SDY_KIND_SMALL_PATCHES,
  SDY_N_POND_KINDS,
} SdyKind;

typedef struct SdyPond SdyPond;

/* `symbols` is size × size letters, digits, SDY_UNPAINTED, SDY_HOLE or SDY_WATER, row by row.
 * The pond has no givens, and its patches hold as many ducks as its lines. */
SdyPond *sdy_pond_new(int size, int ducks, const char *symbols);
/* The same for text from a file, whose length gives the size. NULL if it is NULL or no pond, or has
 * a symbol that sdy_symbol_is_valid() refuses. */
SdyPond *sdy_pond_new_checked(int ducks, const char *symbols);
SdyPond *sdy_pond_new_blank(int size, int ducks);
SdyPond *sdy_pond_ref(const SdyPond *pond);
void sdy_pond_unref(SdyPond *pond);
/* Replaces the reference in `slot`; either may be NULL. */
void sdy_set_pond(SdyPond **slot, const SdyPond *pond);

int sdy_pond_get_size(const SdyPond *pond);
/* The ducks in each row and column, and those in each patch. */
int sdy_pond_get_ducks(const SdyPond *pond);
int sdy_pond_get_patch_ducks(const SdyPond *pond);
/* Never NULL. sdy-givens.h turns them into a position. */
const SdyGivens *sdy_pond_get_givens(const SdyPond *pond);
/* All symbols, row by row, as one string. */
const char *sdy_pond_get_symbols(const SdyPond *pond);
char sdy_pond_get_symbol(const SdyPond *pond, SdySquare square);

/* Patches are numbered from 0 in the code point order of their letters. An unpainted square, a
 * hole and water have the patch -1. */
int sdy_pond_get_patch_count(const SdyPond *pond);
int sdy_pond_get_patch(const SdyPond *pond, SdySquare square);
/* The patch of every square, row by row. */
const gint8 *sdy_pond_get_patch_map(const SdyPond *pond);
char sdy_pond_get_patch_symbol(const SdyPond *pond, int patch);
int sdy_pond_find_patch(const SdyPond *pond, char symbol);

/* The rules: each unit with the ducks that it holds, as a count. No hole is in one. */
int sdy_pond_count_units(const SdyPond *pond, SdyUnitKind kind);
SdyCount sdy_pond_get_count(const SdyPond *pond, SdyUnit unit);
/* All of them, in less time than it takes to ask for each. */
void sdy_pond_get_counts(const SdyPond *pond, SdyUnitCounts *units);
/* The ducks of a unit's count, for code that has its squares already. */
int sdy_pond_get_unit_ducks(const SdyPond *pond, SdyUnit unit);

/* The ducks that the patches leave for water and unpainted squares; negative if they need more than
 * the rows hold. */
int sdy_pond_count_spare_ducks(const SdyPond *pond);

/* The kinds of pond: Head Start, Open Water and Small Patches. */
gboolean sdy_pond_has_givens(const SdyPond *pond);
gboolean sdy_pond_has_water(const SdyPond *pond);
gboolean sdy_pond_has_small_patches(const SdyPond *pond);
gboolean sdy_pond_is_classic(const SdyPond *pond);
gboolean sdy_pond_is_of_kind(const SdyPond *pond, SdyKind kind);

/* A row or column includes its holes. */
SdySquareSet sdy_pond_get_unit_squares(const SdyPond *pond, SdyUnit unit);
SdySquareSet sdy_pond_get_symbol_squares(const SdyPond *pond, char symbol);
int sdy_pond_count_unpainted(const SdyPond *pond);
gboolean sdy_pond_has_holes(const SdyPond *pond);
SdySquareSet sdy_pond_get_holes(const SdyPond *pond);
/* No square is unpainted, and its patches hold all its ducks, or no more than all if it has water.
 */
gboolean sdy_pond_is_finished(const SdyPond *pond);
gboolean sdy_pond_equal(const SdyPond *a, const SdyPond *b);
/* The squares in which two ponds of one size have different symbols. */
SdySquareSet sdy_pond_get_differences(const SdyPond *a, const SdyPond *b);

/* Each of these keeps all else. Small patches keep their number of ducks, up to that of a line. */
SdyPond *sdy_pond_with_ducks(const SdyPond *pond, int ducks);
/* From 1 to the ducks of a line. */
SdyPond *sdy_pond_with_patch_ducks(const SdyPond *pond, int patch_ducks);
/* `givens` may be NULL. No pond keeps a given on a hole or off its edge, or a cross under a duck.
 */
SdyPond *sdy_pond_with_givens(const SdyPond *pond, const SdyGivens *givens);
SdyPond *sdy_pond_with_symbols(const SdyPond *pond, int size, const char *symbols);
SdyPond *sdy_pond_with_paint(const SdyPond *pond, const SdySquareSet *squares, char symbol);

gboolean sdy_symbol_is_valid(char symbol);
/* The letter for the nth patch met in reading order: A to Z, a to z, 0 to 9. */
char sdy_symbol_for_index(int index);
/* The most ducks to a unit that can sit without touching on a pond of this size. */
int sdy_max_ducks_for_size(int size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyPond, sdy_pond_unref)
