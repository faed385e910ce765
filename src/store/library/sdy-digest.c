#include "sdy-digest.h"

#include "sdy-saved-level.h"

/* FNV-1a: it guards against accidents only, and is quick enough for the main thread. */
#define DIGEST_START G_GUINT64_CONSTANT(0xcbf29ce484222325)
#define DIGEST_PRIME G_GUINT64_CONSTANT(0x100000001b3)

static SdyDigest
digest_data(SdyDigest digest, const void *data, gsize length)
{
  for (gsize i = 0; i < length; i++)
    digest = (digest ^ ((const guint8 *) data)[i]) * DIGEST_PRIME;
  return digest;
}

static SdyDigest
digest_text(SdyDigest digest, const char *text)
{
  return text != NULL ? digest_data(digest, text, strlen(text) + 1) : digest;
}

SdyDigest
sdy_digest_bytes(GBytes *bytes)
{
  return digest_data(DIGEST_START, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

SdyDigest
sdy_digest_pack(SdyPack *pack)
{
  SdyDigest digest = DIGEST_START;

  for (guint i = 0; i < sdy_pack_get_n_levels(pack); i++) {
    SdyLevel *level = sdy_pack_get_level(pack, i);
    const SdyPond *pond = sdy_level_get_pond(level);
    const guint8 flags[] = { sdy_pond_get_ducks(pond), sdy_level_is_saved_as_draft(level) };
    g_autofree char *extras = sdy_level_dup_saved_extras(level);

    digest = digest_data(digest, flags, sizeof flags);
    digest = digest_text(digest, sdy_level_get_name(level));
    digest = digest_text(digest, sdy_pond_get_symbols(pond));
    digest = digest_text(digest, extras);
  }
  for (guint i = 0; i < sdy_pack_get_n_skipped(pack); i++)
    digest = digest_text(digest, sdy_pack_get_skipped(pack, i)->json);
  return digest;
}
