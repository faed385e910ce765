/* Check: whether a player's marks still lead to a solution, without saying where they do not. */
#pragma once

#include "sdy-game.h"
#include "sdy-job.h"

typedef enum {
  SDY_CHECK_SOUND,
  SDY_CHECK_WRONG_MARK,
  SDY_CHECK_WRONG_NOTE, /* the ducks and crosses are right */
  SDY_CHECK_UNKNOWN,
} SdyCheck;

/* Counts as help. `checked` gets the answer, unless the job is cancelled. */
typedef void (*SdyChecked)(gpointer owner, SdyCheck check);
void sdy_check_start(SdyJob **slot, SdyGame *game, SdyChecked checked, gpointer owner);
const char *sdy_say_check(SdyCheck check);
