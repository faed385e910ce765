/* Which level to offer next. */
#pragma once

#include "sdy-library.h"
#include "sdy-progress.h"

/* The first playable, unsolved level after `level`, going on through the following packs and
 * round to the start. With a NULL pack, the first of all. */
SdyPlace sdy_find_up_next(SdyLibrary *library, SdyProgress *progress, SdyPack *pack, SdyLevel *level);
