/* Exporting a pack as a level file, and saving it to the file that it belongs with. */
#pragma once

#include "sdy-context.h"

/* Asks where to write a copy. */
void sdy_export_pack_as(const SdyContext *context, SdyPack *pack);
/* Writes it to where it came from or was last saved, or asks if there is no such place. */
void sdy_write_pack_back(const SdyContext *context, SdyPack *pack);
