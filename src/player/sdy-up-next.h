/* Which level to offer next. */
#pragma once

#include "sdy-library.h"
#include "sdy-player.h"

/* The first playable, unsolved level after `level`, going on through the following packs and
 * round to the start. With a NULL level, from the start of the pack. */
SdyPlace sdy_find_up_next(SdyLibrary *library, SdyProgress *progress, SdyPack *pack,
                          SdyLevel *level);

/* The same, after the level of a pack that was solved last. A new player gets an easy one. */
SdyPlace sdy_find_next_to_play(SdyLibrary *library, SdyPlayer *player);
