#include "sdy-pack-reading.h"

#include "sdy-import.h"
#include "sdy-level-fingerprint.h"

#include <glib/gi18n.h>

gboolean
sdy_pack_reading_parse(SdyPackReading *reading, GBytes *bytes, GError **error)
{
  g_autoptr(GError) fault = NULL;
  g_autoptr(SdyImport) import = sdy_import_bytes(
      bytes, &(SdyImportOptions){ .level_files_only = TRUE, .from_library = TRUE }, NULL, &fault);

  if (g_error_matches(fault, SDY_FORMAT_ERROR, SDY_FORMAT_ERROR_OTHER_FORMAT)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("It is not a level file. Open it to add a copy to the library."));
    return FALSE;
  }
  if (import == NULL) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return FALSE;
  }
  sdy_pack_prepare_fingerprints(import->pack);
  *reading = (SdyPackReading){ g_object_ref(import->pack), sdy_digest_bytes(bytes),
                               sdy_import_say_losses(import) };
  return TRUE;
}

void
sdy_pack_reading_clear(SdyPackReading *reading)
{
  g_clear_object(&reading->pack);
  g_clear_pointer(&reading->warnings, g_free);
}
