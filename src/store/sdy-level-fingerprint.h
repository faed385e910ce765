/* A level's fingerprint, worked out once and kept with it. Safe on any thread. */
#pragma once

#include "sdy-pack.h"

const char *sdy_level_get_fingerprint(SdyLevel *level);
/* Works them all out now, so that the main thread will not have to. */
void sdy_pack_prepare_fingerprints(SdyPack *pack);
