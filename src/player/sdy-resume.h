/* Rebuilds a game from what the player's records hold of it. */
#pragma once

#include "sdy-move-files.h"
#include "sdy-result.h"

SdyGame *sdy_resume_unfinished(SdyFileSet *files, SdyLevel *level, const SdySavedBoard *board);
/* The game is over, with `score` on its clock, unless the record's ducks are damaged. */
SdyGame *sdy_resume_solved(SdyFileSet *files, SdyLevel *level, const SdySolve *solve,
                           const SdyScore *score);
