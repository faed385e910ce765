#include "sdy-import-support.h"
#include "sdy-shape.h"

static gboolean
can_carry(SdyFormat format, const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);

  if (format == SDY_FORMAT_JSON || format == SDY_FORMAT_TEXT)
    return TRUE;
  return !sdy_pond_has_split_patch(pond) && sdy_pond_count_unpainted(pond) == 0 &&
         (format != SDY_FORMAT_SBN || (size >= 5 && size <= 25));
}

static void
assert_round_trips(SdyLevel *level)
{
  for (SdyFormat format = SDY_FORMAT_JSON; format <= SDY_FORMAT_PENPA; format++)
    g_assert_cmpint(sdy_test_round_trip(level, format), ==,
                    can_carry(format, sdy_level_get_pond(level)));
}

/* As one text, where a title or a row might be mistaken for part of its neighbour. */
static void
assert_grids_round_trip(SdyPack *pack)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *expected = sdy_test_describe(pack);

  for (guint i = 0; i < sdy_pack_get_n_levels(pack); i++) {
    g_autofree char *grid = sdy_export_level(sdy_pack_get_level(pack, i), SDY_FORMAT_TEXT, NULL);

    g_string_append_printf(text, "%s\n\n", grid);
  }
  sdy_test_expect(text->str, expected, NULL);
}

static void
test_corpus(gconstpointer name)
{
  g_autoptr(GArray) expected = sdy_test_load_corpus(name);

  if (expected == NULL)
    return;

  g_autofree char *path = sdy_test_find_corpus(name);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(SdyImport) import = sdy_import_file(file, NULL, NULL, NULL);
  g_autofree char *saved = sdy_test_save(import->pack);
  g_autoptr(JsonNode) parsed = json_from_string(saved, NULL);

  g_assert_cmpuint(sdy_pack_get_n_levels(import->pack), ==, expected->len);
  for (guint i = 0; i < expected->len; i++) {
    const SdyTestLevel *original = &g_array_index(expected, SdyTestLevel, i);
    SdyLevel *level = sdy_pack_get_level(import->pack, i);

    g_assert_true(sdy_pond_equal(sdy_level_get_pond(level), original->pond));
    g_assert_true(json_object_equal(json_array_get_object_element(json_node_get_array(parsed), i),
                                    original->members));
    assert_round_trips(level);
  }
  assert_grids_round_trip(import->pack);
}

static void
test_random_ponds(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(SdyPack) pack = sdy_pack_new(NULL);

  for (int i = 0; i < 92; i++) {
    const int size = SDY_MIN_SIZE + i / 4;
    g_autoptr(SdyPond) whole = sdy_test_random_pond(random, size, g_rand_int_range(random, 1, 7));
    const SdySquareSet corner = sdy_test_set(i % 4 == 0 ? "0,0" : "");
    g_autoptr(SdyPond) pond = sdy_pond_with_paint(whole, &corner, 'A');
    g_autofree char *name = g_strdup_printf("%d", i);
    g_autoptr(SdyLevel) level = sdy_level_new(name, pond, FALSE, NULL);

    assert_round_trips(level);
    sdy_pack_append(pack, level);
  }
  assert_grids_round_trip(pack);
}

/* Any squares at all, from few enough symbols that a letter's two cases often meet. */
static SdyPond *
random_sketch(GRand *random, int size)
{
  static const char *const alphabets[] = { "AaBbCcDdEeFfGgHh", "AaBCDEFGHIJKLMNO", "W5e1A0wE",
                                           "eastrnoilp" };
  const char *alphabet = alphabets[g_rand_int_range(random, 0, G_N_ELEMENTS(alphabets))];
  const int most = MIN(2 * size, (int) strlen(alphabet));
  const int kinds = g_rand_int_range(random, 1, most + 1);
  const double unpainted = g_rand_boolean(random) ? 0 : g_rand_double_range(random, 0, 1.1);
  char symbols[SDY_MAX_SQUARES];

  for (int i = 0; i < size * size; i++)
    symbols[i] = g_rand_double(random) < unpainted ? SDY_UNPAINTED
                                                   : alphabet[g_rand_int_range(random, 0, kinds)];
  /* A grid with no letter in it is lettered afresh. */
  if (unpainted < 1)
    symbols[size * size - 1] = *alphabet;
  return sdy_pond_new(size, g_rand_int_range(random, 1, SDY_MAX_DUCKS + 1), symbols);
}

static SdyLevel *
random_draft(GRand *random, int number)
{
  static const char *const texts[] = { NULL, "Zoë", "\"a\\\"", "{\n}", "aB", "W5" };
  g_autoptr(SdyPond) pond = random_sketch(
      random, g_rand_int_range(random, SDY_MIN_SIZE, number % 8 == 0 ? SDY_MAX_SIZE + 1 : 7));
  g_autofree char *name = g_strdup_printf("%d", number);
  g_autoptr(SdyLevel) bare = sdy_level_new(name, pond, TRUE, NULL);
  SdyLevelDetails details = { 0 };

  details.author = texts[g_rand_int_range(random, 0, G_N_ELEMENTS(texts))];
  details.comment = texts[g_rand_int_range(random, 0, G_N_ELEMENTS(texts))];
  details.locked = texts[g_rand_int_range(random, 0, G_N_ELEMENTS(texts))];
  for (int i = g_rand_int_range(random, 0, 9); i > 0; i--) {
    const char letter = sdy_symbol_for_index(g_rand_int_range(random, 0, SDY_MAX_PATCHES));

    sdy_patch_colours_set(&details.colours, letter, g_rand_int_range(random, 0, 0x1000000));
  }
  return sdy_level_with_details(bare, &details);
}

static void
assert_same_details(const SdyLevelDetails *a, const SdyLevelDetails *b)
{
  g_assert_true(sdy_patch_colours_equal(&a->colours, &b->colours));
  g_assert_cmpstr(a->author, ==, b->author);
  g_assert_cmpstr(a->comment, ==, b->comment);
  g_assert_cmpstr(a->locked, ==, b->locked);
}

static void
test_random_drafts(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  g_autoptr(SdyPack) pack = sdy_pack_new(NULL);
  g_autoptr(GString) grids = g_string_new(NULL);
  const guint count = g_test_slow() ? 100000 : 1500;

  for (guint i = 0; i < count; i++) {
    g_autoptr(SdyLevel) level = random_draft(random, (int) i);
    g_autoptr(SdyLevel) published = sdy_level_with_draft(level, FALSE);
    g_autofree char *grid = sdy_export_level(level, SDY_FORMAT_TEXT, NULL);

    assert_round_trips(published);
    sdy_pack_append(pack, level);
    g_string_append_printf(grids, "%s\n\n", grid);
  }
  sdy_assert_contains(grids->str, ", draft)");

  g_autofree char *saved = sdy_test_save(pack);
  g_autoptr(SdyImport) from_file = sdy_test_import(saved);
  g_autoptr(SdyImport) from_grids = sdy_test_import(grids->str);
  g_assert_cmpuint(from_file->warnings->len + from_grids->warnings->len, ==, 0);
  for (guint i = 0; i < count; i++) {
    SdyLevel *level = sdy_pack_get_level(pack, i);
    SdyLevel *loaded = sdy_pack_get_level(from_file->pack, i);
    SdyLevel *pasted = sdy_pack_get_level(from_grids->pack, i);

    g_assert_true(sdy_level_is_draft(loaded));
    g_assert_true(sdy_pond_equal(sdy_level_get_pond(loaded), sdy_level_get_pond(level)));
    assert_same_details(sdy_level_get_details(loaded), sdy_level_get_details(level));
    g_assert_true(sdy_pond_equal(sdy_level_get_pond(pasted), sdy_level_get_pond(level)));
    g_assert_cmpstr(sdy_level_get_name(pasted), ==, sdy_level_get_name(level));
  }
}

static void
test_drafts_keep_their_case(void)
{
  g_autoptr(SdyPond) painted = sdy_test_pond("AAaa/BBCC/DDDD/DDDD", 1);
  g_autoptr(SdyLevel) level = sdy_level_new("Mine", painted, FALSE, NULL);
  g_autofree char *json = sdy_export_level(level, SDY_FORMAT_JSON, NULL);
  g_autofree char *grid = sdy_export_level(level, SDY_FORMAT_TEXT, NULL);

  sdy_test_expect("{'name': 'Mine', 'draft': true, 'grid': ['AAaa', 'BBCC', 'DD..', '....']}",
                  "Mine?=AAaa/BBCC/DD../....", NULL);
  sdy_test_expect("Mine\nAAaa\nBBCC\nDD..\n....", "Mine?=AAaa/BBCC/DD../....", "is a draft");
  sdy_test_expect("Mine (1 duck)\nAAaa\nBBCC\nDDDD\nDDDD", "Mine=AAAA/BBCC/DDDD/DDDD", NULL);
  g_assert_cmpstr(grid, ==, "Mine (1 duck, draft)\nAAaa\nBBCC\nDDDD\nDDDD");
  sdy_test_expect(grid, "Mine?=AAaa/BBCC/DDDD/DDDD", NULL);
  sdy_test_expect(json, "Mine?=AAaa/BBCC/DDDD/DDDD", NULL);
  sdy_test_expect("Mine (new, draft)\n" PUDDLE_ROWS, "Mine (new, draft)=" PUDDLE, NULL);
}

static char *
spell(const SdyPond *pond, gboolean numbers, const char *between_cells, const char *between_rows)
{
  const int size = sdy_pond_get_size(pond);
  GString *text = g_string_new(NULL);

  SDY_FOR_EACH_SQUARE (square, size) {
    if (numbers)
      g_string_append_printf(text, "%d", sdy_pond_get_patch(pond, square) + 1);
    else
      g_string_append_c(text, sdy_pond_get_symbol(pond, square));
    g_string_append(text, square.col + 1 < size ? between_cells : between_rows);
  }
  return g_string_free(text, FALSE);
}

static void
test_spellings_at_every_size(void)
{
  static const char *const spellings[][2] = {
    { "", "\n" }, { "", "/" },     { "", "" },       { "", " " },
    { ",", "," }, { " ", "\r\n" }, { "\t", "\n\n" }, { "; ", "]\n[" },
  };
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  for (int size = SDY_MIN_SIZE; size <= SDY_MAX_SIZE; size++) {
    g_autoptr(SdyPond) grown = sdy_test_random_pond(random, size, 1);
    g_autoptr(SdyPond) pond = sdy_pond_reletter(grown);

    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
      g_autofree char *rows =
          spell(pond, *spellings[i][0] != '\0', spellings[i][0], spellings[i][1]);
      g_autofree char *text = g_strconcat(size % 2 == 0 ? "Lake\n" : "", rows, NULL);
      g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
      g_autoptr(SdyImport) import =
          sdy_import_bytes(bytes, &(SdyImportOptions){ .ducks = 1 }, NULL, NULL);

      g_assert_nonnull(import);
      g_assert_cmpuint(sdy_pack_get_n_levels(import->pack), ==, 1);
      g_assert_true(sdy_pond_equal(sdy_level_get_pond(sdy_pack_get_level(import->pack, 0)), pond));
    }
  }
}

static void
damage(GString *text, GRand *random)
{
  static const char marks[] = "[]{}\"',:/*\\\n\r .0Aa(\x1b\xc3\xff";
  const int at = g_rand_int_range(random, 0, (int) text->len);
  const int length = g_rand_int_range(random, 1, MIN(12, (int) text->len - at) + 1);
  g_autofree char *piece = g_memdup2(text->str + at, length);

  if (g_rand_boolean(random))
    g_string_insert_c(text, at, marks[g_rand_int_range(random, 0, sizeof marks)]);
  else if (g_rand_boolean(random) && (gsize) length < text->len)
    g_string_erase(text, at, length);
  else
    g_string_insert_len(text, g_rand_int_range(random, 0, (int) text->len), piece, length);
}

/* Each of the fuzzer's short seeds, cut short at every byte and damaged at random. */
static void
test_damaged_seeds(void)
{
  const char *folder = g_test_get_filename(G_TEST_DIST, "formats", "seeds", NULL);
  g_autoptr(GDir) seeds = g_dir_open(folder, 0, NULL);
  int count = 0;

  for (const char *name = NULL; (name = g_dir_read_name(seeds)) != NULL; count++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *data = NULL;
    gsize length = 0;

    if (g_file_test(path, G_FILE_TEST_IS_DIR))
      continue;
    g_assert_true(g_file_get_contents(path, &data, &length, NULL));
    for (gsize cut = 0; cut <= length; cut++) {
      g_autoptr(GString) text = g_string_new_len(data, length);

      sdy_test_check_any_input((const guint8 *) data, cut);
      for (int i = g_rand_int_range(random, 1, 4); i > 0; i--)
        damage(text, random);
      sdy_test_check_any_input((const guint8 *) text->str, text->len);
    }
  }
  g_assert_cmpint(count, >, 5);
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_data_func("/round-trip/community", "community.json", test_corpus);
  g_test_add_data_func("/round-trip/star-battle", "star-battle.json", test_corpus);
  g_test_add_data_func("/round-trip/mid-edit", "mid-edit.json", test_corpus);
  g_test_add_func("/round-trip/random-ponds", test_random_ponds);
  g_test_add_func("/round-trip/random-drafts", test_random_drafts);
  g_test_add_func("/round-trip/drafts-keep-their-case", test_drafts_keep_their_case);
  g_test_add_func("/round-trip/spellings-at-every-size", test_spellings_at_every_size);
  g_test_add_func("/round-trip/damaged-seeds", test_damaged_seeds);
  return g_test_run();
}
