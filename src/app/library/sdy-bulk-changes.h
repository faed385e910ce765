/* Changes to many levels of one of the user's packs. Each is one step to undo, and says what it
 * did. `levels` lists some of the levels of `pack`, and never changes afterwards. */
#pragma once

#include "sdy-context.h"

void sdy_move_levels(const SdyContext *context, SdyPack *pack, SdyPack *levels, SdyPack *to);
void sdy_delete_levels(const SdyContext *context, SdyPack *pack, SdyPack *levels);
void sdy_unpublish_levels(const SdyContext *context, SdyPack *pack, SdyPack *levels);
/* Only those with exactly one solution. The others are named. */
void sdy_publish_levels(const SdyContext *context, SdyPack *pack, SdyPack *levels);
/* As Finish for Me and Make Unique do. */
void sdy_repair_levels(const SdyContext *context, SdyPack *pack, SdyPack *levels);
