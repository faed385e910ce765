/* A pack on the Play page, with how much of it is solved. It hides while it has nothing to play. */
#pragma once

#include "sdy-context.h"

#include <adwaita.h>

#define SDY_TYPE_PACK_TILE (sdy_pack_tile_get_type())
G_DECLARE_FINAL_TYPE(SdyPackTile, sdy_pack_tile, SDY, PACK_TILE, AdwBin)

GtkWidget *sdy_pack_tile_new(const SdyContext *context, SdyPack *pack);
