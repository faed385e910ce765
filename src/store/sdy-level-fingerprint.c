#include "sdy-level-fingerprint.h"

#include "sdy-shape.h"

static GQuark
fingerprint_quark(void)
{
  return g_quark_from_static_string("sdy-level-fingerprint");
}

const char *
sdy_level_get_fingerprint(SdyLevel *level)
{
  const char *known = g_object_get_qdata(G_OBJECT(level), fingerprint_quark());

  if (known != NULL)
    return known;

  const SdyFingerprint fingerprint = sdy_pond_fingerprint(sdy_level_get_pond(level));
  char *text = g_strdup(fingerprint.text);

  /* Another thread may have got there first, and lent its copy out. */
  if (!g_object_replace_qdata(G_OBJECT(level), fingerprint_quark(), NULL, text, g_free, NULL))
    g_free(text);
  return g_object_get_qdata(G_OBJECT(level), fingerprint_quark());
}

void
sdy_pack_prepare_fingerprints(SdyPack *pack)
{
  for (guint i = 0; i < sdy_pack_get_n_levels(pack); i++)
    sdy_level_get_fingerprint(sdy_pack_get_level(pack, i));
}
