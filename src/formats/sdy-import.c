#include "sdy-import.h"

#include "sdy-decode.h"
#include "sdy-exchange.h"
#include "sdy-json-mend.h"
#include "sdy-letter-grid.h"
#include "sdy-level-file.h"

#include <glib/gi18n.h>

enum {
  CHUNK_BYTES = 64 * 1024,
};

static gboolean
check_file_size(guint64 size, GError **error)
{
  return size <= SDY_MAX_FILE_BYTES ||
         sdy_format_fail(error, SDY_FORMAT_ERROR_LIMIT,
                         _("The file is too big: the limit is %d MiB."), SDY_MAX_FILE_MIB);
}

GBytes *
sdy_read_stream(GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr(GByteArray) data = g_byte_array_new();
  g_autofree guint8 *chunk = g_malloc(CHUNK_BYTES);
  gssize count = 0;

  while ((count = g_input_stream_read(stream, chunk, CHUNK_BYTES, cancellable, error)) > 0) {
    if (!check_file_size(data->len + count, error))
      return NULL;
    g_byte_array_append(data, chunk, count);
  }
  return count == 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&data)) : NULL;
}

/* GIO's messages have the path in them, and the caller names the file itself. */
static void
explain_open_error(GError *cause, GError **error)
{
  const char *message = cause->message;

  if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    message = _("There is no such file.");
  else if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    message = _("This is a folder, not a file.");
  else if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    message = _("You do not have permission to read this file.");
  g_set_error_literal(error, cause->domain, cause->code, message);
}

GBytes *
sdy_read_file(GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr(GError) cause = NULL;
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, &cause);

  if (stream == NULL) {
    explain_open_error(cause, error);
    return NULL;
  }

  g_autoptr(GFileInfo) info =
      g_file_input_stream_query_info(stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  if (info != NULL &&
      !check_file_size(g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                       error))
    return NULL;
  return sdy_read_stream(G_INPUT_STREAM(stream), cancellable, error);
}

/* A title may start with a bracket, and so may rows; only a level file has objects in its list. */
static gboolean
is_level_file(const char *text)
{
  const char *start = sdy_json_skip_blanks(text);
  const SdySpan first_line = { start, strcspn(start, "\n") };

  if (g_str_has_prefix(start, "/*"))
    return strpbrk(start, "[{") != NULL && sdy_title_get_ducks(first_line) < 0;
  if ((*start != '[' && *start != '{') || sdy_title_get_ducks(first_line) >= 0)
    return FALSE;
  return strchr(start, '{') != NULL || start[strspn(start, "[] \t\n")] == '\0';
}

static gboolean
is_svg(const char *text)
{
  return *sdy_json_skip_blanks(text) == '<' && strstr(text, "<svg") != NULL;
}

static gboolean
read_text(const char *text, SdyIntake *intake, SdyFormat *format, GError **error)
{
  g_autoptr(GError) fault = NULL;

  if (text[strspn(text, " \t\n")] == '\0')
    return sdy_format_fail(error, SDY_FORMAT_ERROR_NOT_A_POND,
                           _("This is empty: there is no pond in it."));

  if (!is_level_file(text)) {
    if (sdy_exchange_read(text, intake, format, &fault))
      return TRUE;
    if (fault->code == SDY_FORMAT_ERROR_NOT_A_POND && is_svg(text))
      return sdy_refuse_picture(error);
    /* A list with neither rows nor objects is JSON after all. */
    if (!g_error_matches(fault, SDY_FORMAT_ERROR, SDY_FORMAT_ERROR_NOT_A_POND) ||
        *sdy_json_skip_blanks(text) != '[') {
      g_propagate_error(error, g_steal_pointer(&fault));
      return FALSE;
    }
  }
  *format = SDY_FORMAT_JSON;
  return sdy_level_file_read(text, intake, error);
}

SdyImport *
sdy_import_bytes(GBytes *bytes, const SdyImportOptions *options, GCancellable *cancellable,
                 GError **error)
{
  gboolean was_windows_1252 = FALSE;
  SdyFormat format = SDY_FORMAT_JSON;

  if (!check_file_size(g_bytes_get_size(bytes), error))
    return NULL;

  g_autofree char *text = sdy_decode(bytes, &was_windows_1252, error);
  g_autoptr(SdyIntake) intake = sdy_intake_new(options, cancellable);
  if (text == NULL || !read_text(text, intake, &format, error))
    return NULL;
  if (was_windows_1252)
    sdy_intake_warn(intake, _("The file is not in UTF-8, so it was read as Windows-1252."));
  return sdy_intake_finish(intake, format, error);
}

SdyImport *
sdy_import_file(GFile *file, const SdyImportOptions *options, GCancellable *cancellable,
                GError **error)
{
  g_autoptr(GBytes) bytes = sdy_read_file(file, cancellable, error);

  return bytes != NULL ? sdy_import_bytes(bytes, options, cancellable, error) : NULL;
}

void
sdy_import_free(SdyImport *import)
{
  g_object_unref(import->pack);
  g_ptr_array_unref(import->warnings);
  g_ptr_array_unref(import->guessed);
  g_free(import);
}
