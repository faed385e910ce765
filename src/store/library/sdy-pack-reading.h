/* One file of the packs folder, as read. */
#pragma once

#include "sdy-digest.h"

typedef struct {
  SdyPack *pack;    /* untitled, with its fingerprints prepared; NULL if the file is damaged */
  SdyDigest digest; /* of the bytes */
  char *warnings;   /* what a save would lose, or NULL */
} SdyPackReading;

/* Only a level file is accepted, because saving would turn any other format into one. */
gboolean sdy_pack_reading_parse(SdyPackReading *reading, GBytes *bytes, GError **error);
void sdy_pack_reading_clear(SdyPackReading *reading);
