/* Tells whether bytes or levels have changed. Stored in library.ini, so it must not change. */
#pragma once

#include "sdy-pack.h"

typedef guint64 SdyDigest;

SdyDigest sdy_digest_bytes(GBytes *bytes);
/* Of the levels as they are saved, however their file was laid out. */
SdyDigest sdy_digest_pack(SdyPack *pack);
