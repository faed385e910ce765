#include "sdy-format-error.h"

#include "sdy-level.h"

#include <glib/gi18n.h>

enum {
  EXCERPT_LENGTH = 60, /* in characters */
};

G_DEFINE_QUARK(sdy_format_error, sdy_format_error)

gboolean
sdy_format_fail(GError **error, SdyFormatError code, const char *format, ...)
{
  va_list arguments;

  if (error == NULL)
    return FALSE;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(SDY_FORMAT_ERROR, code, format, arguments));
  va_end(arguments);
  return FALSE;
}

gboolean
sdy_check_file_size(guint64 bytes, GError **error)
{
  return bytes <= SDY_MAX_FILE_BYTES ||
         sdy_format_fail(error, SDY_FORMAT_ERROR_LIMIT,
                         _("The file is too big: the limit is %d MiB."), SDY_MAX_FILE_MIB);
}

gboolean
sdy_check_level_count(gsize count, GError **error)
{
  return count <= SDY_MAX_LEVELS ||
         sdy_format_fail(error, SDY_FORMAT_ERROR_LIMIT,
                         _("There are too many levels: the limit is 200,000 in one file."));
}

gboolean
sdy_check_nesting(int depth, GError **error)
{
  return depth <= SDY_MAX_NESTING ||
         sdy_format_fail(error, SDY_FORMAT_ERROR_LIMIT,
                         _("Lists and objects are nested too deeply: the limit is %d deep."),
                         SDY_MAX_NESTING);
}

gboolean
sdy_check_name_length(const char *name, GError **error)
{
  const gssize enough_bytes =
      (gssize) 4 * (SDY_MAX_NAME_LENGTH + 1); /* to know that it is too long */

  return name == NULL || g_utf8_strlen(name, enough_bytes) <= SDY_MAX_NAME_LENGTH ||
         sdy_format_fail(error, SDY_FORMAT_ERROR_LIMIT,
                         _("The name is too long: the limit is %d characters."),
                         SDY_MAX_NAME_LENGTH);
}

char *
sdy_excerpt(const char *text, gssize length)
{
  const gsize most = 4 * (EXCERPT_LENGTH + 2);
  g_autofree char *start =
      g_utf8_make_valid(text, strnlen(text, length < 0 ? most : MIN((gsize) length, most)));

  if (g_utf8_strlen(start, -1) <= EXCERPT_LENGTH)
    return sdy_name_without_controls(start);

  *g_utf8_offset_to_pointer(start, EXCERPT_LENGTH) = '\0';
  g_autofree char *clean = sdy_name_without_controls(start);
  return g_strconcat(clean, "…", NULL);
}
