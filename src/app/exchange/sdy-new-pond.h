/* Asks what kind of pond to make, and makes it. */
#pragma once

#include "sdy-context.h"

typedef enum {
  SDY_PURPOSE_PLAY,
  SDY_PURPOSE_DESIGN, /* which may also start blank */
} SdyPurpose;

/* `pack` is where a design goes, or NULL for the usual pack. */
void sdy_show_new_pond(const SdyContext *context, SdyPurpose purpose, SdyPack *pack);
