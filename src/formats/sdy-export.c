#include "sdy-export.h"

#include "sdy-letter-grid.h"
#include "sdy-level-entry.h"
#include "sdy-level-file.h"
#include "sdy-penpa.h"
#include "sdy-puzzlink.h"
#include "sdy-sbn.h"

static char *
write_json(SdyLevel *level)
{
  GString *text = g_string_new(NULL);

  sdy_level_entry_write(text, level);
  return g_string_free(text, FALSE);
}

char *
sdy_export_level(SdyLevel *level, SdyFormat format, GError **error)
{
  switch (format) {
  case SDY_FORMAT_TEXT:
    return sdy_letter_grid_write(level);
  case SDY_FORMAT_PUZZLINK:
    return sdy_puzzlink_write(sdy_level_get_pond(level), error);
  case SDY_FORMAT_SBN:
    return sdy_sbn_write(sdy_level_get_pond(level), error);
  case SDY_FORMAT_PENPA:
    return sdy_penpa_write(level, error);
  default:
    return write_json(level);
  }
}

GBytes *
sdy_export_pack(SdyPack *pack)
{
  return g_string_free_to_bytes(sdy_level_file_write(pack));
}
