#include "sdy-file-names.h"
#include "sdy-import-support.h"

static SdyLevel *
make_level(const char *name, const char *rows, int ducks)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(rows, ducks);

  return sdy_level_new(name, pond, FALSE, NULL);
}

static void
assert_written(const char *rows, int ducks, SdyFormat format, const char *expected)
{
  g_autoptr(SdyLevel) level = make_level("Puddle", rows, ducks);
  g_autofree char *text = sdy_export_level(level, format, NULL);

  g_assert_cmpstr(text, ==, expected);
}

static void
test_known_texts(void)
{
  assert_written(PUDDLE, 1, SDY_FORMAT_JSON, PUDDLE_JSON);
  assert_written(
      "A.../..../..../....", 1, SDY_FORMAT_JSON,
      "{\"name\": \"Puddle\", \"size\": 4, \"draft\": true, \"grid\": [\"A...\", \"....\", \"....\", \"....\"]}");
  assert_written(PUDDLE, 1, SDY_FORMAT_TEXT, "Puddle (1 duck)\nABBC\nABBC\nABBD\nADDD");
  assert_written(PUDDLE, 2, SDY_FORMAT_TEXT, "Puddle (2 ducks)\nABBC\nABBC\nABBD\nADDD");
  assert_written(PUDDLE, 1, SDY_FORMAT_PUZZLINK, PUDDLE_LINK);
  assert_written(POND, 1, SDY_FORMAT_PUZZLINK, "https://puzz.link/p?starbattle/5/5/1/0f243t80");
  assert_written(POND, 1, SDY_FORMAT_SBN, POND_CODE);
}

static void
assert_refused(const char *rows, SdyFormat format, const char *reason)
{
  g_autoptr(SdyLevel) level = make_level("Puddle", rows, 1);
  g_autoptr(GError) error = NULL;

  g_assert_null(sdy_export_level(level, format, &error));
  sdy_assert_contains(error->message, reason);
  sdy_assert_contains(error->message, "letter grid");
}

static void
test_refusals(void)
{
  for (SdyFormat format = SDY_FORMAT_PUZZLINK; format <= SDY_FORMAT_PENPA; format++) {
    assert_refused("AAAAA/AAABC/DEBBB/DDBBB/DDBBC", format, "Patch C is in several pieces");
    assert_refused("AAAAA/AAABC/DEBBB/DDBBB/DDBB.", format, "unpainted");
  }
  assert_refused(PUDDLE, SDY_FORMAT_SBN, "4 × 4");
}

static void
test_names_stay_text(void)
{
  static const char *const names[] = {
    "<b>Bold</b> &amp; \"quoted\" \\",
    "../../up",
    "בריכה 1 بركة",
    "🐥👩‍👩‍👧",
    "%s%n",
    "{\"grid\": 1}",
    "[1]",
    "// no comment",
    "/* open",
    "```",
    "ABBC",
    PUDDLE,
    PUDDLE_LINK,
    POND_CODE,
    "Twice (2 ducks)",
    "Twice (1 duck, draft)",
    "\"Quoted\"",
    ",commas,",
    "%PDF-1.5",
    "GIF89a",
    "<svg>",
    "sep=;",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(SdyLevel) level = make_level(names[i], PUDDLE, 1);
    g_autofree char *expected = g_strconcat(names[i], "=" PUDDLE, NULL);

    for (SdyFormat format = SDY_FORMAT_JSON; format <= SDY_FORMAT_TEXT; format++) {
      g_autofree char *text = sdy_export_level(level, format, NULL);

      sdy_test_expect(text, expected, NULL);
    }
  }
}

static void
test_control_characters(void)
{
  g_autoptr(SdyLevel) level = make_level("a\x1b[2J\n\x1f\xc2\x9b", PUDDLE, 1);
  g_autofree char *json = sdy_export_level(level, SDY_FORMAT_JSON, NULL);
  g_autofree char *grid = sdy_export_level(level, SDY_FORMAT_TEXT, NULL);

  sdy_assert_contains(json, "\"a\\u001b[2J\\n\\u001f\\u009b\"");
  g_assert_true(g_str_has_prefix(grid, "a [2J    (1 duck)\n"));
}

static void
test_file_names(void)
{
  static const char *const cases[][2] = {
    { "Puddle", "Puddle" },
    { "../../etc/passwd", "etc-passwd" },
    { "a/b\\c", "a-b-c" },
    { "..", "Untitled" },
    { "", "Untitled" },
    { " .hidden ", "hidden" },
    { "--help", "help" },
    { "a\x1b[1m\nb", "a [1m b" },
    { "a\xe2\x80\xae"
      "gnp\xe2\x80\xac",
      "agnp" },
    { "בריכה 🐥", "בריכה 🐥" },
  };
  g_autoptr(GString) ducks = g_string_new("x");

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *name = sdy_file_name_for(cases[i][0]);

    g_assert_cmpstr(name, ==, cases[i][1]);
  }
  for (int i = 1; i < SDY_MAX_NAME_LENGTH; i++)
    g_string_append(ducks, "🐥");
  g_autofree char *shortened = sdy_file_name_for(ducks->str);
  g_assert_cmpuint(strlen(shortened), ==, 197);
  g_assert_true(g_utf8_validate(shortened, -1, NULL));
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/export/known-texts", test_known_texts);
  g_test_add_func("/export/refusals", test_refusals);
  g_test_add_func("/export/names-stay-text", test_names_stay_text);
  g_test_add_func("/export/control-characters", test_control_characters);
  g_test_add_func("/export/file-names", test_file_names);
  return g_test_run();
}
