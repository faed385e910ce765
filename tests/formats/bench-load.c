/* Loading big level files, and refusing input past a limit. Each run is a process of its own, so
 * that its peak memory can be read and capped. */
#include "sdy-bench.h"
#include "sdy-export.h"
#include "sdy-test.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#define MIB (1024.0 * 1024.0)

#define FOUR(text) text text text text

enum {
  RUNS = 7,
  CAP_MIB = 512,
  PROSE_MIB = 16,
  NEARLY_FULL = SDY_MAX_FILE_BYTES - 1024,
};

typedef struct {
  double seconds;
  double mib;
  char outcome; /* see run_child() */
} Cost;

/* Prints the cost and 'L' for loaded, 'R' for refused with its limit stated, 'P' for refused as
 * no pond, or '?'. */
static int
run_child(const char *reader, const char *path)
{
  const struct rlimit cap = { (rlim_t) CAP_MIB << 20, (rlim_t) CAP_MIB << 20 };
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  g_autoptr(JsonParser) parser = json_parser_new();
  g_autoptr(SdyImport) import = NULL;
  g_autoptr(GError) error = NULL;

  if (strcmp(reader, "capped") == 0 && setrlimit(RLIMIT_AS, &cap) != 0)
    g_error("The memory cannot be capped");

  const double before = sdy_bench_memory("VmRSS:");
  const double start = sdy_bench_cpu_time();
  if (strcmp(reader, "json-glib") == 0)
    json_parser_load_from_file(parser, path, &error);
  else
    import = sdy_import_file(file, NULL, NULL, &error);
  const double seconds = sdy_bench_cpu_time() - start;

  const gboolean skipped = import != NULL && sdy_pack_get_n_skipped(import->pack) > 0;
  const char *said = skipped         ? sdy_pack_get_skipped(import->pack, 0)->message
                     : error != NULL ? error->message
                                     : NULL;
  printf("%f %f %c", seconds, sdy_bench_memory("VmHWM:") - before,
         said == NULL                           ? 'L'
         : strstr(said, "the limit is") != NULL ? 'R'
         : strstr(said, "not a pond") != NULL   ? 'P'
                                                : '?');
  return 0;
}

static Cost
measure(const char *reader, const char *path)
{
  const char *const argv[] = { "/proc/self/exe", "--child", reader, path, NULL };
  g_autofree char *output = NULL;
  char *rest = NULL;
  Cost cost = { .outcome = '?' };

  if (g_spawn_sync(NULL, (char **) argv, NULL, 0, NULL, NULL, &output, NULL, NULL, NULL) &&
      *output != '\0') {
    cost.seconds = g_ascii_strtod(output, &rest);
    cost.mib = g_ascii_strtod(rest, &rest);
    cost.outcome = rest[1];
  }
  return cost;
}

/* The fastest of several runs, since other load on the machine only ever adds time. */
static void
keep_best(Cost *best, const char *reader, const char *path)
{
  const Cost cost = measure(reader, path);

  if (cost.outcome != 'L')
    g_error("%s did not load cleanly", path);
  if (best->outcome == '\0' || cost.seconds < best->seconds)
    *best = cost;
}

static char *
write_file(const char *folder, const char *name, const char *data, gsize length)
{
  char *path = g_build_filename(folder, name, NULL);

  if (!g_file_set_contents_full(path, data, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
    g_error("%s cannot be written", path);
  return path;
}

static char *
write_levels(const char *folder, const char *file_name, guint count)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GPtrArray) ponds = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_pond_unref);
  g_autoptr(SdyPack) pack = sdy_pack_new(NULL);

  for (int i = 0; i < 1000; i++)
    g_ptr_array_add(ponds, sdy_test_random_pond(random, 5 + i % 8, 1));
  for (guint i = 0; i < count; i++) {
    g_autofree char *name = g_strdup_printf("Pond %u", i + 1);
    g_autoptr(SdyLevel) level = sdy_level_new(name, ponds->pdata[i % ponds->len], FALSE, NULL);

    sdy_pack_append(pack, level);
  }

  g_autoptr(GBytes) bytes = sdy_pack_to_level_file(pack);
  return write_file(folder, file_name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void
print_cost(const char *label, Cost cost)
{
  printf("%-44s %7.1f ms %7.1f MiB\n", label, 1000 * cost.seconds, cost.mib);
}

static void
print_ratio(const char *label, double ratio, double most)
{
  printf("%-44s %7.2f×  at most %g×: %s\n", label, ratio, most, sdy_bench_judge(ratio <= most));
}

static void
compare_with_parser(const char *label, const char *path, Cost *ours)
{
  Cost parser = { 0 };

  for (int run = 0; run < RUNS; run++) {
    keep_best(ours, "ours", path);
    keep_best(&parser, "json-glib", path);
  }
  print_cost(label, *ours);
  print_cost("  json-glib alone", parser);
  print_ratio("  time against json-glib alone", ours->seconds / parser.seconds, 1.5);
}

static void
bench_growth(const char *folder)
{
  g_autofree char *small_path = write_levels(folder, "small.json", 10000);
  g_autofree char *big_path = write_levels(folder, "big.json", 100000);
  Cost small = { 0 };
  Cost big = { 0 };

  compare_with_parser("10,000 levels", small_path, &small);
  compare_with_parser("100,000 levels", big_path, &big);
  print_ratio("Time, 100,000 against 10,000", big.seconds / small.seconds, 12);
  print_ratio("Memory, 100,000 against 10,000", big.mib / small.mib, 12);
  g_remove(small_path);
  g_remove(big_path);
}

static void
bench_limits(const char *folder)
{
  static const struct {
    const char *label;
    const char *start, *piece, *end;
    gsize length;
  } cases[] = {
    { "65 MiB", "[", " ", "]", SDY_MAX_FILE_BYTES + 1024 * 1024 },
    { "64 MiB of levels", "[", "{\"grid\": [\"ABBC\", \"ABBC\", \"ABBD\", \"ADDD\"]},\n", "]",
      NEARLY_FULL },
    { "64 MiB of empty objects", "[", "{},", "]", NEARLY_FULL },
    { "64 MiB of numbers, one to a line", "[", "1,\n", "]", NEARLY_FULL },
    { "64 MiB of letter grids", "", "ABBC\nABBC\nABBD\nADDD\n\n", "", NEARLY_FULL },
    { "64 MiB of big letter grids", "", FOUR(FOUR("AAAABBBBCCCCDDDD\n")) "\n", "", NEARLY_FULL },
    { "64 MiB of task strings", "", FOUR(FOUR("1,2,2,3,1,2,10,4,1,")) "\n", "", NEARLY_FULL },
    { "64 MiB of links", "", "https://puzz.link/p?starbattle/5/5/1/0f243t80\n", "", NEARLY_FULL },
    { "64 MiB of SBN codes", "", "PP6W00000000" FOUR(FOUR("000000000000")) "\n", "", NEARLY_FULL },
    { "64 MiB of nesting", "", "[", "", NEARLY_FULL },
    { "A name of 64 MiB", "[{\"name\": \"", "x", "\"}]", NEARLY_FULL },
    { "A title of 64 MiB", "", "x", "\nABBC\nABBC\nABBD\nADDD\n", NEARLY_FULL },
  };

  printf("\nRefused within a second under a %d MiB cap:\n", CAP_MIB);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GString) text = g_string_new(cases[i].start);

    while (text->len < cases[i].length)
      g_string_append(text, cases[i].piece);
    g_string_append(text, cases[i].end);

    g_autofree char *path = write_file(folder, "past", text->str, text->len);
    const Cost cost = measure("capped", path);
    printf("%-44s %7.1f ms %7.1f MiB  %s\n", cases[i].label, 1000 * cost.seconds, cost.mib,
           sdy_bench_judge(cost.outcome == 'R' && cost.seconds <= 1));
    g_remove(path);
  }
}

/* Sentences of random words, wrapped at `width`, in paragraphs. */
static GString *
make_prose(gsize width)
{
  static const char *const words[] = {
    "the",   "of",     "and",    "a",       "to",    "in",      "is",      "that",    "it",
    "was",   "for",    "on",     "with",    "they",  "morning", "water",   "walked",  "slowly",
    "over",  "bridge", "1842",   "which",   "never", "again",   "under",   "willows", "remember",
    "don’t", "(see",   "below)", "\"yes\"", "said",  "miller",  "village", "quietly", "however",
  };
  static const char *const marks[] = { ",", ".", ",", ";", "." };
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  GString *text = g_string_new(NULL);

  for (gsize line = 0; text->len < PROSE_MIB * (gsize) MIB;) {
    const int roll = g_rand_int_range(random, 0, 60);

    g_string_append(text, words[g_rand_int_range(random, 0, G_N_ELEMENTS(words))]);
    g_string_append(text, roll < (int) G_N_ELEMENTS(marks) ? marks[roll] : "");
    if (roll != 1 && text->len - line < width) {
      g_string_append_c(text, ' ');
    } else {
      g_string_append(text, roll == 1 ? "\n\n" : "\n");
      line = text->len;
    }
  }
  return text;
}

static void
bench_prose(const char *folder)
{
  printf("\nRefused within half a second:\n");
  for (int wrapped = TRUE; wrapped >= FALSE; wrapped--) {
    g_autoptr(GString) text = make_prose(wrapped ? 66 : G_MAXSIZE);
    g_autofree char *path = write_file(folder, "prose", text->str, text->len);
    Cost best = measure("ours", path);

    for (int run = 1; run < RUNS; run++) {
      const Cost cost = measure("ours", path);

      best.seconds = MIN(best.seconds, cost.seconds);
    }
    printf("%-44s %7.1f ms %7.1f MiB  %s\n",
           wrapped ? "16 MiB of prose in short lines" : "16 MiB of prose, a paragraph to a line",
           1000 * best.seconds, best.mib,
           sdy_bench_judge(best.outcome == 'P' && best.seconds <= 0.5));
    g_remove(path);
  }
}

int
main(int argc, char **argv)
{
  if (argc == 4 && strcmp(argv[1], "--child") == 0)
    return run_child(argv[2], argv[3]);

  for (int i = 1; i < argc; i++)
    compare_with_parser(argv[i], argv[i], &(Cost){ 0 });
  if (argc > 1)
    return 0;

  g_autofree char *folder = g_dir_make_tmp("soduckyou-bench-XXXXXX", NULL);
  bench_growth(folder);
  bench_limits(folder);
  bench_prose(folder);
  return g_rmdir(folder);
}
