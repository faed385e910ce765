/* A picture's reading, as the user corrects it. Every change can be undone. */
#pragma once

#include "sdy-import.h"

typedef struct SdyMending SdyMending;

/* `import` is a picture's, and must outlive it. */
SdyMending *sdy_mending_new(const SdyImport *import);
void sdy_mending_free(SdyMending *self);

const SdyPond *sdy_mending_get_pond(const SdyMending *self);
const SdyPatchColours *sdy_mending_get_colours(const SdyMending *self);
/* The doubtful squares that the user has not moved. */
SdySquareSet sdy_mending_get_doubts(const SdyMending *self);
gboolean sdy_mending_is_changed(const SdyMending *self);
SdyLevel *sdy_mending_dup_level(const SdyMending *self);

/* Gives the square to the next patch that it touches or was read in, or to a new one while there
 * are too few. With `any_patch`, those that it does not touch take their turn too. */
void sdy_mending_move_square(SdyMending *self, SdySquare square, gboolean any_patch);
/* Shows the squares in the patch of `from`, until the drag is ended. */
void sdy_mending_drag(SdyMending *self, SdySquare from, const SdySquareSet *squares);
void sdy_mending_end_drag(SdyMending *self, gboolean keep);
void sdy_mending_set_ducks(SdyMending *self, int ducks);
/* Goes round the readings that came close. */
void sdy_mending_take_next_reading(SdyMending *self);

gboolean sdy_mending_can_undo(const SdyMending *self);
gboolean sdy_mending_can_redo(const SdyMending *self);
void sdy_mending_undo(SdyMending *self);
void sdy_mending_redo(SdyMending *self);
