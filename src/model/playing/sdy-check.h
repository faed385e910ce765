/* Check: whether a player's marks still lead to a solution, without saying where they do not. */
#pragma once

#include "sdy-game.h"

#include <gio/gio.h>

typedef enum {
  SDY_CHECK_CANCELLED,
  SDY_CHECK_SOUND,
  SDY_CHECK_WRONG_MARK,
  SDY_CHECK_WRONG_NOTE, /* the ducks and crosses are right */
  SDY_CHECK_UNKNOWN,
} SdyCheck;

/* Counts as help. The search runs on another thread. */
void sdy_check_async(SdyGame *game, GCancellable *cancellable, GAsyncReadyCallback callback,
                     gpointer data);
SdyCheck sdy_check_finish(GAsyncResult *result);
const char *sdy_say_check(SdyCheck check);
