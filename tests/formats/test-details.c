/* A level's colours, author, comment and locks in the level file, and the digest that covers them.
 */
#include "sdy-digest.h"
#include "sdy-import-support.h"

#define STRAY_GRID "\"grid\": [\"ABBC\", \"AbBC\", \"ABBD\", \"ADDD\"]"

static SdyLevel *
read_level(const char *grid, const char *members)
{
  g_autofree char *text = g_strdup_printf("{\"name\": \"Puddle\", %s, %s}", grid, members);
  g_autoptr(SdyImport) import = sdy_test_import(text);

  g_assert_cmpuint(import->warnings->len, ==, 0);
  g_assert_cmpuint(sdy_pack_get_n_levels(import->pack), ==, 1);
  return g_object_ref(sdy_pack_get_level(import->pack, 0));
}

/* Such as "A=ffd83d B=000000 |author|comment|locked". */
static char *
describe_details(SdyLevel *level)
{
  const SdyLevelDetails *details = sdy_level_get_details(level);
  const char *const texts[] = { details->author, details->comment, details->locked };
  GString *text = g_string_new(NULL);
  SdyRgb rgb = 0;

  for (int i = 0; i < SDY_MAX_PATCHES; i++) {
    if (sdy_patch_colours_get(&details->colours, sdy_symbol_for_index(i), &rgb))
      g_string_append_printf(text, "%c=%06x ", sdy_symbol_for_index(i), rgb);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    g_string_append_printf(text, "|%s", texts[i] != NULL ? texts[i] : "");
  return g_string_free(text, FALSE);
}

/* Also that the level reads back with these details, and with the digest that it has now. */
static void
assert_saved(SdyLevel *level, const char *ending, const char *details)
{
  g_autoptr(SdyPack) pack = sdy_pack_new(NULL);

  sdy_pack_append(pack, level);

  g_autofree char *text = sdy_test_save(pack);
  g_autofree char *file_ending = g_strconcat(ending, "\n]\n", NULL);
  g_autoptr(SdyImport) import = sdy_test_import(text);
  g_autofree char *found = describe_details(sdy_pack_get_level(import->pack, 0));

  g_assert_cmpstr(strstr(text, "\"]") + 2, ==, file_ending);
  g_assert_cmpstr(found, ==, details);
  g_assert_cmpuint(sdy_digest_pack(pack), ==, sdy_digest_pack(import->pack));
}

static void
assert_read_and_kept(const char *grid, const char *members, const char *details)
{
  g_autoptr(SdyLevel) level = read_level(grid, members);
  g_autofree char *found = describe_details(level);
  g_autofree char *ending = g_strdup_printf(", %s}", members);

  g_assert_cmpstr(found, ==, details);
  assert_saved(level, ending, details);
}

static void
test_spellings(void)
{
  static const char *const cases[][2] = {
    { "\"colors\": {\"A\": \"#ffd83d\", \"Z\": \"#000000\"}", "A=ffd83d Z=000000 |||" },
    { "\"Colors\": {\"B\": \"#FFD83D\", \"A\": \"#fd3\"}", "A=ffdd33 B=ffd83d |||" },
    { "\"colors\": {\"A\": \" 0a0B0c \", \"b\": \"#123\"}", "A=0a0b0c B=112233 |||" },
    { "\"colors\": {\"A\": \"red\", \"AB\": \"#fff\", \"B\": \"#fff\", \"C\": 7}", "B=ffffff |||" },
    { "\"AUTHOR\": \"Zoë \\\"Z\\\" \\\\ 🐥\", \"note\": 1", "|Zoë \"Z\" \\ 🐥||" },
    { "\"author\": \"a\\u001b[2J\\u0000b\\nc\"", "|a [2J b c||" },
    { "\"author\": 7, \"Author\": \"Al\", \"AUTHOR\": \"Bo\"", "|Al||" },
    { "\"comment\": \"one\\u000d\\ntwo\\u009b\"", "||one\ntwo |" },
    { "\"locked\": \"CA\"", "|||AC" },
    { "\"Locked\": \"c, a\"", "|||AC" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_read_and_kept(PUDDLE_GRID, cases[i][0], cases[i][1]);
}

static void
test_other_shapes_are_kept(void)
{
  static const char *const members[] = {
    "\"colors\": [\"#ffd83d\"]",
    "\"colors\": \"#ffd83d\"",
    "\"colors\": {}",
    "\"colors\": {\"A\": [255, 216, 61], \"B\": \"#ffd83\", \"C\": \"bad\", \".\": \"#fff\"}",
    "\"author\": {\"name\": \"Al\"}",
    "\"author\": null, \"comment\": \"\"",
    "\"comment\": [\"one\", \"two\"]",
    "\"locked\": true",
    "\"locked\": \"False\"",
    "\"locked\": \"until 12:00\"",
    "\"locked\": [\"A\"]",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(members); i++)
    assert_read_and_kept(PUDDLE_GRID, members[i], "|||");
}

static void
test_letters_follow_folding(void)
{
  const char *members = "\"colors\": {\"b\": \"#123\"}, \"locked\": \"b\"";
  g_autoptr(SdyLevel) folded = read_level(STRAY_GRID, members);
  g_autoptr(SdyLevel) unpublished = sdy_level_with_draft(folded, TRUE);
  g_autoptr(SdyLevel) draft = read_level("\"draft\": true, " PUDDLE_GRID, members);
  g_autoptr(SdyLevel) published = sdy_level_with_draft(draft, FALSE);

  assert_read_and_kept(STRAY_GRID, members, "B=112233 |||B");
  assert_read_and_kept(STRAY_GRID, "\"colors\": {\"b\": \"#111\", \"B\": \"#222\"}",
                       "B=222222 |||");
  assert_read_and_kept(STRAY_GRID, "\"colors\": {\"B\": \"#222\", \"b\": \"#111\"}",
                       "B=222222 |||");
  assert_read_and_kept("\"draft\": true, " STRAY_GRID, members, "b=112233 |||b");
  assert_read_and_kept("\"grid\": [\"AWWw\", \"AWWw\", \"AWWD\", \"ADDD\"]", "\"locked\": \"w\"",
                       "|||w");

  /* A change of the draft flag hands no colour or lock to another patch. */
  assert_saved(unpublished, ", \"colors\": {\"B\": \"#112233\"}, \"locked\": \"B\"}",
               "B=112233 |||B");
  assert_saved(published, "}", "|||");
}

static void
test_setting_replaces_the_member(void)
{
  g_autoptr(SdyLevel) level = read_level(
      PUDDLE_GRID, "'Author': [1], 'note': 1.50, 'COMMENT': 'Hi', 'locked': true, 'author': 2");
  SdyLevelDetails details = *sdy_level_get_details(level);

  details.author = "Zoë \"Z\"";
  sdy_patch_colours_set(&details.colours, 'B', 0x00d83d);
  sdy_patch_colours_set(&details.colours, 'A', 0);
  g_autoptr(SdyLevel) edited = sdy_level_with_details(level, &details);
  assert_saved(
      edited,
      ", \"author\": \"Zoë \\\"Z\\\"\", \"note\": 1.50, \"COMMENT\": \"Hi\", \"locked\": true, "
      "\"colors\": {\"A\": \"#000000\", \"B\": \"#00d83d\"}}",
      "A=000000 B=00d83d |Zoë \"Z\"|Hi|");

  g_autoptr(SdyLevel) locked = sdy_level_with_details(level, &(SdyLevelDetails){ .locked = "DA" });
  assert_saved(locked, ", \"Author\": [1], \"note\": 1.50, \"locked\": \"AD\", \"author\": 2}",
               "|||AD");
}

static void
test_level_with_no_file(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyPond) unfinished = sdy_test_pond("A.../..../..../....", 1);
  g_autoptr(SdyLevel) bare = sdy_level_new("Puddle", pond, FALSE, NULL);
  g_autoptr(SdyLevel) level =
      sdy_level_with_details(bare, &(SdyLevelDetails){ .comment = "one\ntwo" });
  g_autoptr(SdyLevel) erased = sdy_level_with_pond(bare, unfinished);

  assert_saved(level, ", \"comment\": \"one\\ntwo\"}", "||one\ntwo|");
  assert_saved(erased, "}", "|||");
}

static void
test_loose_walls(void)
{
  g_autoptr(SdyLevel) level = read_level(PUDDLE_GRID, "\"loose_walls\": \"1,1-1,2\"");
  g_autoptr(SdyLevel) redrawn =
      sdy_level_with_details(level, &(SdyLevelDetails){ .loose_walls = "0,1-1,1" });
  g_autoptr(SdyLevel) published = sdy_level_as_published(level);

  g_assert_cmpstr(sdy_level_get_details(level)->loose_walls, ==, "1,1-1,2");
  assert_saved(redrawn, ", \"loose_walls\": \"0,1-1,1\"}", "|||");
  assert_saved(published, "}", "|||");
}

static void
test_export_holds_what_shows(void)
{
  g_autoptr(SdyLevel) level =
      read_level(PUDDLE_GRID,
                 "'draft': true, 'hidden_paint': 'ABBCEABBCEABBDEADDDEEEEEE', 'note': 1,"
                 "'loose_walls': '1,1-1,2', 'colors': {'A': '#111', 'E': '#222'}, 'locked': 'AE'");
  g_autoptr(SdyPack) pack = sdy_pack_new(NULL);

  sdy_pack_append(pack, level);
  for (SdyFormat format = SDY_FORMAT_JSON; format <= SDY_FORMAT_TEXT; format++) {
    g_autofree char *text = sdy_export_level(level, format, NULL);

    g_assert_null(strchr(text, 'E'));
  }

  g_autoptr(SdyPack) copy = sdy_pack_for_export(pack);
  g_autofree char *exported = sdy_test_save(copy);
  g_autofree char *saved = sdy_test_save(pack);
  g_assert_cmpstr(exported, ==,
                  "[\n    {\"name\": \"Puddle\", \"size\": 4, \"draft\": true, " PUDDLE_GRID
                  ", \"note\": 1, \"colors\": {\"A\": \"#111111\"}, \"locked\": \"A\"}\n]\n");
  sdy_assert_contains(saved, "EEEEEE");
}

static void
test_digest_of_release_1_0(void)
{
  g_autoptr(SdyImport) import = sdy_test_import(
      "[{'Locked': 'B, A', 'note': [1.50], 'name': 'Spelt', 'COMMENT': 'a\\u001b\\r\\nb',"
      "  'colors': {'B': '#FFD83D', 'A': '#fd3'}, 'author': 'Zoë', " PUDDLE_GRID "},"
      " {'name': 'Stray', 'colors': {'b': '#102030'}, 'locked': 'b', " STRAY_GRID "},"
      " {'name': 'Shapes', 'author': {'id': 7}, 'colors': ['red'], 'locked': true, 'comment': '',"
      "  'draft': true, 'grid': ['AA..', '....', '....', '....']},"
      " {'name': 'Bad', 'author': 'Zoë'}]");
  /* What release 1.0 computes for this text. */
  const SdyDigest stored = G_GUINT64_CONSTANT(12109488440210299643);

  g_assert_cmpuint(sdy_digest_pack(import->pack), ==, stored);

  g_autoptr(SdyLevel) level = g_object_ref(sdy_pack_get_level(import->pack, 0));
  SdyLevelDetails details = *sdy_level_get_details(level);
  sdy_patch_colours_set(&details.colours, 'A', 0xffdd34);
  g_autoptr(SdyLevel) recoloured = sdy_level_with_details(level, &details);
  sdy_pack_replace(import->pack, 0, recoloured);
  g_assert_cmpuint(sdy_digest_pack(import->pack), !=, stored);

  g_autoptr(SdyLevel) undone = sdy_level_with_details(recoloured, sdy_level_get_details(level));
  sdy_pack_replace(import->pack, 0, undone);
  g_assert_cmpuint(sdy_digest_pack(import->pack), ==, stored);
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/details/spellings", test_spellings);
  g_test_add_func("/details/other-shapes-are-kept", test_other_shapes_are_kept);
  g_test_add_func("/details/letters-follow-folding", test_letters_follow_folding);
  g_test_add_func("/details/setting-replaces-the-member", test_setting_replaces_the_member);
  g_test_add_func("/details/level-with-no-file", test_level_with_no_file);
  g_test_add_func("/details/loose-walls", test_loose_walls);
  g_test_add_func("/details/export-holds-what-shows", test_export_holds_what_shows);
  g_test_add_func("/details/digest-of-release-1.0", test_digest_of_release_1_0);
  return g_test_run();
}
