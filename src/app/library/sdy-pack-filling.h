/* Generates levels straight into one of the user's packs. */
#pragma once

#include "sdy-context.h"

/* Asks what to make, and adds it at the end as one step to undo. */
void sdy_generate_levels(const SdyContext *context, SdyPack *pack);
