/* A square block of cells, wherever it was found: what it shows, and the pond that it makes. */
#pragma once

#include "sdy-cells.h"
#include "sdy-collector.h"

typedef struct {
  int size;
  gunichar values[SDY_MAX_SQUARES]; /* as in SdyCells */
} SdyBlock;

/* The size of a pond with this many squares, or 0. */
int sdy_size_for_squares(int squares);

/* The number of different values, not counting holes. */
int sdy_count_kinds(const gunichar *values, int count);
/* Whether there are at most three kinds, all of them signs for a duck, a cross or nothing. */
gboolean sdy_values_are_marks(const gunichar *values, int count);

/* Whether it shows where the ducks are, or a player's marks. */
gboolean sdy_block_is_answer(const SdyBlock *block);
/* Whether equal values lie together, as patches do and words and numbers do not. */
gboolean sdy_block_has_patches(const SdyBlock *block);
/* Whether it has patches, and as many as rows. */
gboolean sdy_block_is_pond(const SdyBlock *block);
/* Fails for an answer, or for the numbers of a puzzle such as Sudoku. */
gboolean sdy_block_check_content(const SdyBlock *block, GError **error);

/* Gives `entry` a pond with no duck count. It is a draft if it has unpainted squares, and otherwise
 * stray case is folded. */
gboolean sdy_block_to_level(const SdyBlock *block, SdyFoundLevel *entry, GError **error);
