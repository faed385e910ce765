/* The moves of the latest game on each pond, a small file each, so that Undo outlasts the program.
 * Progress holds the board itself, so losing one of these loses only the way back. */
#pragma once

#include "sdy-game.h"

typedef struct SdyMoveFiles SdyMoveFiles;

/* `folder` is as for sdy_dup_place. */
SdyMoveFiles *sdy_move_files_new(const char *folder);
void sdy_move_files_free(SdyMoveFiles *self);
/* NULL if there are none that can be read. */
SdyMoves *sdy_move_files_load(SdyMoveFiles *self, SdyLevel *level);
/* Takes `moves`, and writes them on another thread. */
void sdy_move_files_save(SdyMoveFiles *self, SdyLevel *level, SdyMoves *moves);
void sdy_move_files_flush(SdyMoveFiles *self);
void sdy_move_files_erase(SdyMoveFiles *self);
