#include "sdy-format-error.h"

#include "sdy-level.h"

enum {
  EXCERPT_LENGTH = 60, /* in characters */
};

G_DEFINE_QUARK(sdy_format_error, sdy_format_error)

gboolean
sdy_format_fail(GError **error, SdyFormatError code, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(SDY_FORMAT_ERROR, code, format, arguments));
  va_end(arguments);
  return FALSE;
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
