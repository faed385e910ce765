/* Follows one level of a pack, while either the editor or something else replaces it with new
 * versions.
 *
 * Signals:
 *   "replaced"  void (SdyLevelSlot *, SdyLevel *old)  something else put another version there
 *   "lost"      void (SdyLevelSlot *)                 the pack was reloaded without it
 *   "moved"     void (SdyLevelSlot *)                 it left the pack, or came back */
#pragma once

#include "sdy-pack.h"

#define SDY_TYPE_LEVEL_SLOT (sdy_level_slot_get_type())
G_DECLARE_FINAL_TYPE(SdyLevelSlot, sdy_level_slot, SDY, LEVEL_SLOT, GObject)

SdyLevelSlot *sdy_level_slot_new(SdyPack *pack, SdyLevel *level);
SdyPack *sdy_level_slot_get_pack(SdyLevelSlot *self);
/* For a level that has been moved. */
void sdy_level_slot_set_pack(SdyLevelSlot *self, SdyPack *pack);
SdyLevel *sdy_level_slot_get_level(SdyLevelSlot *self);
gboolean sdy_level_slot_is_in_pack(SdyLevelSlot *self);
/* Replaces the level, or adds the new version at the end if the old one has left. A name that is
 * taken gets a number. FALSE when the pack has just that already. */
gboolean sdy_level_slot_write(SdyLevelSlot *self, SdyLevel *level);
