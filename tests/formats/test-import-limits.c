#include "sdy-import-support.h"

#include <glib/gstdio.h>
#include <unistd.h>

static char *
repeat(const char *before, const char *piece, guint count, const char *after)
{
  GString *text = g_string_new(before);

  for (guint i = 0; i < count; i++)
    g_string_append(text, piece);
  return g_string_free(g_string_append(text, after), FALSE);
}

static void
assert_file_refused(const char *path, const char *part)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;

  g_assert_null(sdy_import_file(file, NULL, NULL, &error));
  sdy_assert_contains(error->message, part);
}

static void
test_files(void)
{
  const char *folder = g_get_user_cache_dir();
  g_autofree char *path = g_build_filename(folder, "big.json", NULL);

  g_mkdir_with_parents(folder, 0700);
  assert_file_refused(folder, "folder");
  assert_file_refused(path, "no such file");
  g_assert_true(g_file_set_contents(path, "", 0, NULL));
  assert_file_refused(path, "empty");
  g_assert_no_errno(truncate(path, SDY_MAX_FILE_BYTES + 1));
  assert_file_refused(path, "64 MiB");
  g_assert_no_errno(truncate(path, SDY_MAX_FILE_BYTES));
  assert_file_refused(path, "binary");
}

static void
test_size_without_a_file(void)
{
  g_autofree char *data = g_malloc0(SDY_MAX_FILE_BYTES + 1);
  g_autoptr(GInputStream) stream =
      g_memory_input_stream_new_from_data(data, SDY_MAX_FILE_BYTES + 1, NULL);
  g_autoptr(GError) error = NULL;

  sdy_test_refuse(data, SDY_MAX_FILE_BYTES + 1, SDY_FORMAT_ERROR_LIMIT, "64 MiB");
  g_assert_null(sdy_read_stream(stream, NULL, &error));
  g_assert_error(error, SDY_FORMAT_ERROR, SDY_FORMAT_ERROR_LIMIT);
}

static void
test_too_many_levels(void)
{
  g_autofree char *objects = repeat("[", "{},", SDY_MAX_LEVELS + 1, "]");
  g_autofree char *numbers = repeat("[", "1,", SDY_MAX_LEVELS + 1, "]");
  g_autofree char *links = repeat("", "starbattle/4 ", SDY_MAX_LEVELS + 1, "");
  g_autofree char *codes = repeat("", POND_CODE "\n", SDY_MAX_LEVELS + 1, "");
  g_autofree char *wrapped = repeat("{\"Levels\": [", "1,", SDY_MAX_LEVELS + 1, "]}");

  sdy_test_refuse(codes, -1, SDY_FORMAT_ERROR_LIMIT, "200,000");
  sdy_test_refuse(wrapped, -1, SDY_FORMAT_ERROR_LIMIT, "200,000");
  sdy_test_refuse(objects, -1, SDY_FORMAT_ERROR_LIMIT, "200,000");
  sdy_test_refuse(numbers, -1, SDY_FORMAT_ERROR_LIMIT, "200,000");
  sdy_test_refuse(links, -1, SDY_FORMAT_ERROR_LIMIT, "200,000");
}

static void
test_most_levels(void)
{
  if (!g_test_slow()) {
    g_test_skip("This takes seconds");
    return;
  }

  g_autofree char *most = repeat("[", PUDDLE_JSON ",", SDY_MAX_LEVELS, "]");
  g_autofree char *grids = repeat("", PUDDLE_ROWS "\n", SDY_MAX_LEVELS, "");
  g_autofree char *one_more = g_strconcat(grids, PUDDLE_ROWS, NULL);
  g_autoptr(SdyImport) from_json = sdy_test_import(most);
  g_autoptr(SdyImport) from_grids = sdy_test_import(grids);

  g_assert_cmpstr(sdy_level_get_name(sdy_pack_get_level(from_json->pack, SDY_MAX_LEVELS - 1)), ==,
                  "Puddle (200000)");
  g_assert_cmpuint(sdy_pack_get_n_levels(from_grids->pack), ==, SDY_MAX_LEVELS);
  sdy_test_refuse(one_more, -1, SDY_FORMAT_ERROR_LIMIT, "200,000");
}

static char *
nest(const char *before, guint depth, const char *after)
{
  g_autofree char *closing = repeat("", "]", depth, after);

  return repeat(before, "[", depth, closing);
}

static void
test_nesting(void)
{
  g_autofree char *deepest = nest("[{\"name\": \"[[[\", " PUDDLE_GRID ", \"x\": ", 30, "}]");
  g_autofree char *too_deep = nest("[{" PUDDLE_GRID ", \"x\": ", 31, "}]");
  g_autofree char *too_deep_to_save = nest("{" PUDDLE_GRID ", \"x\": ", 31, "}");
  g_autofree char *endless = repeat("", "[", 1000000, "");

  sdy_test_expect(deepest, "[[[=" PUDDLE, NULL);
  sdy_test_refuse(too_deep, -1, SDY_FORMAT_ERROR_LIMIT, "32 deep");
  sdy_test_refuse(too_deep_to_save, -1, SDY_FORMAT_ERROR_LIMIT, "32 deep");
  sdy_test_refuse(endless, -1, SDY_FORMAT_ERROR_LIMIT, "32 deep");
}

static void
test_name_length(void)
{
  g_autofree char *longest = repeat("{\"name\": \"", "🐥", 200, "\", " PUDDLE_GRID "}\n");
  g_autofree char *expected = repeat("", "🐥", 200, "=" PUDDLE);
  g_autofree char *twice = repeat("", longest, 2, "");
  g_autoptr(SdyImport) renamed = sdy_test_import(twice);
  g_autofree char *title = repeat("", "x", 201, "\n" PUDDLE_ROWS);

  sdy_test_expect(longest, expected, NULL);
  g_assert_cmpint(g_utf8_strlen(sdy_level_get_name(sdy_pack_get_level(renamed->pack, 1)), -1), ==,
                  200);
  for (guint length = 201; length < 300000; length *= 1000) {
    g_autofree char *text = repeat("{\"name\": \"", "🐥", length, "\", " PUDDLE_GRID "}");

    sdy_test_expect(text, "", "the limit is 200 characters");
  }
  sdy_test_refuse(title, -1, SDY_FORMAT_ERROR_INVALID, "the limit is 200 characters");
}

typedef struct {
  GCancellable *cancellable;
  double cancel_at;
  double last;
  int reports;
} Watch;

static void
watch_progress(double fraction, gpointer data)
{
  Watch *watch = data;

  g_assert_cmpfloat(fraction, >=, watch->last);
  watch->last = fraction;
  watch->reports++;
  if (fraction >= watch->cancel_at)
    g_cancellable_cancel(watch->cancellable);
}

static void
test_progress_and_cancel(gconstpointer level)
{
  g_autofree char *text = repeat("", level, 500, "");
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  Watch watch = { cancellable, .cancel_at = 2 };
  const SdyImportOptions options = { .progress = watch_progress, .progress_data = &watch };
  g_autoptr(SdyImport) whole = sdy_import_bytes(bytes, &options, cancellable, NULL);

  g_assert_cmpuint(sdy_pack_get_n_levels(whole->pack), ==, 500);
  g_assert_cmpfloat(watch.last, ==, 1);
  g_assert_cmpint(watch.reports, >, 50);
  g_assert_cmpint(watch.reports, <=, 102);

  watch = (Watch){ cancellable, .cancel_at = 0.5 };
  g_assert_null(sdy_import_bytes(bytes, &options, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpfloat(watch.last, <, 0.55);
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/limits/files", test_files);
  g_test_add_func("/limits/size-without-a-file", test_size_without_a_file);
  g_test_add_func("/limits/too-many-levels", test_too_many_levels);
  g_test_add_func("/limits/most-levels", test_most_levels);
  g_test_add_func("/limits/nesting", test_nesting);
  g_test_add_func("/limits/name-length", test_name_length);
  g_test_add_data_func("/limits/progress/json", PUDDLE_JSON "\n", test_progress_and_cancel);
  g_test_add_data_func("/limits/progress/links", PUDDLE_LINK "\n", test_progress_and_cancel);
  g_test_add_data_func("/limits/progress/grids", PUDDLE_ROWS "\n", test_progress_and_cancel);
  return g_test_run();
}
