#include "sdy-export.h"

#include "sdy-letter-grid.h"
#include "sdy-level-entry.h"
#include "sdy-level-file.h"
#include "sdy-puzzlink.h"
#include "sdy-sbn.h"

#include <glib/gi18n.h>

enum {
  /* File systems allow 255 bytes, and a number and an extension may follow. */
  MAX_FILE_NAME_BYTES = 200,
};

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
  default:
    return write_json(level);
  }
}

GBytes *
sdy_export_pack(SdyPack *pack)
{
  return g_string_free_to_bytes(sdy_level_file_write(pack));
}

/* These can make "gpj.exe" show as "exe.jpg". */
static gboolean
overrides_direction(gunichar c)
{
  return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

char *
sdy_file_name_for(const char *name)
{
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  g_autofree char *clean = g_strdelimit(sdy_name_without_controls(valid), "/\\", '-');
  GString *safe = g_string_new(NULL);

  for (const char *p = clean; *p != '\0'; p = g_utf8_next_char(p)) {
    /* A leading dot would hide the file, and a leading dash would make it an option. */
    if ((safe->len == 0 && strchr(".- ", *p) != NULL) || overrides_direction(g_utf8_get_char(p)))
      continue;
    if (safe->len + (g_utf8_next_char(p) - p) > MAX_FILE_NAME_BYTES)
      break;
    g_string_append_unichar(safe, g_utf8_get_char(p));
  }
  if (safe->len == 0)
    /* Translators: the name of a file when nothing of the level's own name can be used. */
    g_string_append(safe, _("Untitled"));
  return g_strchomp(g_string_free(safe, FALSE));
}
