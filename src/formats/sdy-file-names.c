#include "sdy-file-names.h"

#include "sdy-level.h"

#include <glib/gi18n.h>

enum {
  /* File systems allow 255 bytes, and a number and an extension may follow. */
  MAX_FILE_NAME_BYTES = 200,
};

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

char *
sdy_shown_name_of_path(const char *path)
{
  g_autofree char *name = g_filename_display_basename(path);

  return sdy_name_without_controls(name);
}

char *
sdy_shown_name_of_file(GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);

  return sdy_shown_name_of_path(name != NULL ? name : "");
}

char *
sdy_title_of_path(const char *path)
{
  char *title = sdy_shown_name_of_path(path);
  char *extension = strrchr(title, '.');

  if (extension != NULL && extension != title)
    *extension = '\0';
  return title;
}
