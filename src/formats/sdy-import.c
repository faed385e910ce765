#include "sdy-import.h"

#include "sdy-decode.h"
#include "sdy-file-type.h"
#include "sdy-json-mend.h"
#include "sdy-level-file.h"
#include "sdy-text-reader.h"
#include "sdy-title.h"

#include <glib/gi18n.h>

enum {
  CHUNK_BYTES = 64 * 1024,
  /* A longer list is always read as JSON, which refuses too many entries at once. */
  MAX_BRACKETED_BYTES = 1024 * 1024,
};

GBytes *
sdy_read_stream(GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr(GByteArray) data = g_byte_array_new();
  g_autofree guint8 *chunk = g_malloc(CHUNK_BYTES);
  gssize count = 0;

  while ((count = g_input_stream_read(stream, chunk, CHUNK_BYTES, cancellable, error)) > 0) {
    if (!sdy_check_file_size(data->len + count, error))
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
      !sdy_check_file_size(g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                           error))
    return NULL;
  return sdy_read_stream(G_INPUT_STREAM(stream), cancellable, error);
}

/* A letter grid's title or rows may also start with a bracket, but only a level file has objects.
 */
static gboolean
is_level_file(const char *text)
{
  const char *start = sdy_json_skip_blanks(text);

  if (sdy_starts_with_title(text) || sdy_starts_with_title(start))
    return FALSE;
  if (*start == '[')
    return strchr(start, '{') != NULL || g_str_has_prefix(start, SDY_LEVEL_FILE_MARK) ||
           strlen(start) > MAX_BRACKETED_BYTES;
  if (*start == '{')
    return *sdy_json_skip_blanks(start + 1) != '{';
  return g_str_has_prefix(start, "/*") && strpbrk(start, "[{") != NULL;
}

/* SVG and PDF can be text, with lines of data in it that would pass for ponds. */
static gboolean
may_be_document(const char *text)
{
  const char first = text[strspn(text, " \t\n")];

  return (first == '<' || first == '%') && !sdy_starts_with_title(text);
}

static gboolean
read_text(const char *text, SdyCollector *collector, SdyFormat *format, GError **error)
{
  g_autoptr(GError) fault = NULL;

  if (text[strspn(text, " \t\n")] == '\0')
    return sdy_format_fail(error, SDY_FORMAT_ERROR_NOT_A_POND,
                           _("This is empty: there is no pond in it."));

  if (!is_level_file(text)) {
    if (sdy_text_read(text, collector, format, &fault))
      return TRUE;
    /* A list with neither rows nor objects is JSON after all. */
    if (!g_error_matches(fault, SDY_FORMAT_ERROR, SDY_FORMAT_ERROR_NOT_A_POND) ||
        *sdy_json_skip_blanks(text) != '[') {
      g_propagate_error(error, g_steal_pointer(&fault));
      return FALSE;
    }
  }
  *format = SDY_FORMAT_JSON;
  return sdy_level_file_read(text, collector, error);
}

static char *
say_windows_1252(SdyPack *pack, guint line)
{
  for (guint i = 0; i < sdy_pack_get_n_levels(pack); i++) {
    const char *name = sdy_level_get_name(sdy_pack_get_level(pack, i));

    if (!g_str_is_ascii(name))
      return g_strdup_printf(
          _("Line %u has a byte that is not UTF-8, so the whole file was read as "
            "Windows-1252 and accented letters may be wrong. Check the name “%s”."),
          line, name);
  }
  return g_strdup_printf(_("Line %u has a byte that is not UTF-8, so the whole file was read as "
                           "Windows-1252 and accented letters may be wrong."),
                         line);
}

static SdyImport *
import_text(GBytes *bytes, const SdyImportOptions *options, GCancellable *cancellable,
            GError **error)
{
  guint invalid_line = 0;
  SdyFormat format = SDY_FORMAT_JSON;
  g_autofree char *text = sdy_decode(bytes, &invalid_line, error);
  g_autoptr(SdyCollector) collector = sdy_collector_new(options, cancellable);

  if (text == NULL || (may_be_document(text) && !sdy_check_file_type(bytes, error)) ||
      !read_text(text, collector, &format, error))
    return NULL;

  SdyImport *import = sdy_collector_finish(collector, format, error);
  if (import != NULL && invalid_line != 0)
    g_ptr_array_insert(import->warnings, 0, say_windows_1252(import->pack, invalid_line));
  return import;
}

/* Reading comes before guessing the file's type, so that a wrong guess cannot cost a level. */
SdyImport *
sdy_import_bytes(GBytes *bytes, const SdyImportOptions *options, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr(GError) fault = NULL;

  if (!sdy_check_file_size(g_bytes_get_size(bytes), error))
    return NULL;

  SdyImport *import = import_text(bytes, options, cancellable, &fault);
  if (import == NULL && (!g_error_matches(fault, SDY_FORMAT_ERROR, SDY_FORMAT_ERROR_NOT_A_POND) ||
                         sdy_check_file_type(bytes, error)))
    g_propagate_error(error, g_steal_pointer(&fault));
  return import;
}

SdyImport *
sdy_import_file(GFile *file, const SdyImportOptions *options, GCancellable *cancellable,
                GError **error)
{
  g_autoptr(GBytes) bytes = sdy_read_file(file, cancellable, error);

  return bytes != NULL ? sdy_import_bytes(bytes, options, cancellable, error) : NULL;
}
