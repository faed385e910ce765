#include "sdy-file-type.h"

#include "sdy-format-error.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static char *
guess_type(GBytes *bytes)
{
  return g_content_type_guess(NULL, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
}

gboolean
sdy_file_is_picture(GBytes *bytes)
{
  g_autofree char *type = guess_type(bytes);

  return g_str_has_prefix(type, "image/");
}

gboolean
sdy_check_file_type(GBytes *bytes, GError **error)
{
  g_autofree char *type = guess_type(bytes);
  /* The generic icon is all that groups the many types of archive and of office document. */
  g_autofree char *icon = g_content_type_get_generic_icon_name(type);
  const char *message = NULL;

  if (g_content_type_is_a(type, "application/pdf"))
    message =
        _("This is a PDF document, not a pond. Take a screenshot of the pond, and open that.");
  else if (g_str_equal(icon, "package-x-generic") || g_str_has_prefix(icon, "x-office-"))
    message = _("This is an archive or an office document, not a pond. "
                "Unpack it, or copy the grid out of it.");
  return message == NULL || sdy_format_fail(error, SDY_FORMAT_ERROR_NOT_A_POND, "%s", message);
}
