#include "sdy-import-support.h"
#include "sdy-numbering.h"
#include "sdy-shape.h"

#define ONE "Level 1=" PUDDLE
#define LILY "AAABBB/AAABBB/ACCCDB/ACCCDE/FCCCDE/FCCCDD"
#define NUMBERS "[[0,1,1,2],[0,1,1,2],[0,1,1,3],[0,3,3,3]]"
#define OTHER_NUMBERS "[[0,0,1,1],[0,0,1,1],[2,2,3,3],[2,2,3,3]]"
#define ANSWER "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]"
#define ANSWER_ROWS ".*..\n...*\n*...\n..*.\n"
#define FLAT "ABBCABBCABBDADDD"
#define POND_FLAT "AAAAAAAABCDEBBBDDBBBDDBBB"
/* It has several solutions, so only a stated count gives it two ducks. */
#define REEDS                                                                                      \
  "ABBBBBBCC/ADDDBBBCC/ADDDEEECC/ADDDDDDCC/AFFFFFDCC/AFFFFFGGG/HHHHIIGGG/HHHHIIGGG/HHHHIIGGG"

static void
assert_level(SdyLevel *level, JsonObject *expected, const char *not_named)
{
  JsonArray *rows = json_object_get_array_member(expected, "grid");
  g_autoptr(GString) symbols = g_string_new(NULL);

  for (guint row = 0; row < json_array_get_length(rows); row++)
    g_string_append(symbols, json_array_get_string_element(rows, row));

  g_autoptr(SdyPond) given = sdy_pond_new((int) json_array_get_length(rows), 1, symbols->str);
  g_autoptr(SdyPond) wanted = sdy_pond_reletter(given);
  g_autoptr(SdyPond) found = sdy_pond_reletter(sdy_level_get_pond(level));
  g_assert_cmpstr(sdy_pond_get_symbols(found), ==, sdy_pond_get_symbols(wanted));
  if (json_object_has_member(expected, "ducks"))
    g_assert_cmpint(sdy_pond_get_ducks(found), ==, json_object_get_int_member(expected, "ducks"));
  if (json_object_has_member(expected, "name"))
    g_assert_cmpstr(sdy_level_get_name(level), ==, json_object_get_string_member(expected, "name"));
  if (not_named != NULL)
    g_assert_true(g_str_has_prefix(sdy_level_get_name(level), "Level "));
}

static void
assert_sample(const char *text, JsonObject *expected)
{
  const char *warns = json_object_get_string_member_with_default(expected, "warns", NULL);
  const char *refused = json_object_get_string_member_with_default(expected, "refused", warns);

  if (!json_object_has_member(expected, "levels")) {
    sdy_test_refuse(text, -1, SDY_FORMAT_ERROR_INVALID, refused);
    return;
  }

  JsonArray *levels = json_object_get_array_member(expected, "levels");
  g_autoptr(SdyImport) import = sdy_test_import(text);
  g_assert_cmpuint(sdy_pack_get_n_skipped(import->pack), ==, 0);
  g_assert_cmpuint(sdy_pack_get_n_levels(import->pack), ==, json_array_get_length(levels));
  for (guint i = 0; i < json_array_get_length(levels); i++)
    assert_level(sdy_pack_get_level(import->pack, i), json_array_get_object_element(levels, i),
                 json_object_get_string_member_with_default(expected, "not_named", NULL));
  if (warns != NULL)
    sdy_assert_contains(import->warnings->pdata[0], warns);
}

static void
test_samples(void)
{
  const char *folder = g_test_get_filename(G_TEST_DIST, "formats", "seeds", "foreign", NULL);
  g_autofree char *index = g_build_filename(folder, "expected.json", NULL);
  g_autoptr(JsonParser) parser = json_parser_new();

  g_assert_true(json_parser_load_from_file(parser, index, NULL));
  JsonArray *samples = json_node_get_array(json_parser_get_root(parser));
  for (guint i = 0; i < json_array_get_length(samples); i++) {
    JsonObject *expected = json_array_get_object_element(samples, i);
    g_autofree char *path =
        g_build_filename(folder, json_object_get_string_member(expected, "file"), NULL);
    g_autofree char *text = NULL;

    g_test_message("%s", path);
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_sample(text, expected);

    g_autoptr(GString) from_windows = g_string_new(text);
    g_string_replace(from_windows, "\n", "\r\n", 0);
    assert_sample(g_string_prepend(from_windows, "\xef\xbb\xbf")->str, expected);
  }
}

static void
test_shapes(void)
{
  static const char *const sources[] = {
    "{\"grid\": " NUMBERS "}",
    "{\"grid\": \"" FLAT "\"}",
    "{\"a\": {\"b\": [{\"c\": " NUMBERS "}]}}",
    "{\"solution\": " ANSWER ", \"regions\": " NUMBERS ", \"x\": " ANSWER "}",
    "{\"grid\": [\"0100\", \"0001\", \"1000\", \"0010\"], \"regions\": " NUMBERS "}",
    "{\"grid\": [\"....\", \"....\", \"....\", \"....\"], \"regions\": " NUMBERS "}",
    "{\"regions\": " NUMBERS ", \"colors\": \"" FLAT "\", \"queens\": 4}",
    "{\"data\": \"{\\\"board\\\": " NUMBERS "}\"}",
    "{\"url\": \"https:\\/\\/puzz.link\\/p?starbattle\\/4\\/4\\/1\\/mr005g\"}",
    "{\"regions\": [[0,4,8,12], [1,2,5,6,9,10], [3,7], [11,13,14,15]]}",
    "{\"regions\": {\"a\": [[1,1],[2,1],[3,1],[4,1]], \"b\": [[1,2],[1,3],[2,2],[2,3],[3,2],[3,3]],"
    "\"c\": [[1,4],[2,4]], \"d\": [[3,4],[4,2],[4,3],[4,4]]}}",
    "{\"colors\": [0,1,1,2,0,1,1,2,0,1,1,3,0,3,3,3], \"palette\": [\"blue\",\"teal\",\"gold\",\"navy\"]}",
    "{ size: 4, colorRegions: [[A,B,B,C],[A,B,B,C],[A,B,B,D],[A,D,D,D]] }",
    "/* It's (easy */\nconst grid: number[][] = " NUMBERS ";\nexport default grid;\n",
    "int regions[4][4] = {\n {0,1,1,2}, // one\n {0,1,1,2},\n {0,1,1,3},\n {0,3,3,3}\n};\n",
    "let map = vec![vec![0,1,1,2], vec![0,1,1,2], vec![0,1,1,3], vec![0,3,3,3]];",
    "import numpy as np\n# don't edit\nboard = np.array(" NUMBERS ")\nprint(board)\n",
    "GRID = \"\"\"\nA B B C\nA B B C\nA B B D\nA D D D\n\"\"\"\n",
    "rows = (\n  \"ABBC\"\n  \"ABBC\"\n  \"ABBD\"\n  \"ADDD\"\n)\n",
    "const task = `\n  ABBC\n  ABBC\n  ABBD\n  ADDD`;",
    "size: 4\nregions:\n  - ABBC\n  - ABBC\n  - ABBD\n  - ADDD\n",
    "regions:\n- [0, 1, 1, 2]\n- [0, 1, 1, 2]\n- [0, 1, 1, 3]\n- [0, 3, 3, 3]\n",
    "<puzzle><row>ABBC</row><row>ABBC</row><row>ABBD</row><row>ADDD</row></puzzle>",
    "<html><head><title>Site</title></head><body><pre>\n" PUDDLE_ROWS "</pre></body></html>",
    "<div data-grid=\"" NUMBERS "\"></div>",
    "<p><a href=\"https://puzz.link/p?type=editor&amp;starbattle/4/4/1/mr005g\">Play</a></p>",
    "«" PUDDLE_LINK "»",
    "PZPRV3.1\nStarBattle\n4\n4\n1\n4\n0 1 1 2\n0 1 1 2\n0 1 1 3\n0 3 3 3\n. # . .\n+ + + +\n",
    "4\n" PUDDLE_ROWS,
    "4x4\n\n" PUDDLE_ROWS,
    "Regions:\n" PUDDLE_ROWS "\nSolution:\n" ANSWER_ROWS,
    "7. " FLAT " 0100000110000010",
    PUDDLE_ROWS ANSWER_ROWS,
    PUDDLE_ROWS "\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
    PUDDLE_ROWS "\nxx..\n.Q..\n....\n....\n",
    PUDDLE_ROWS "\nAnswer\nA*BC\nABB*\n*BBD\nAD*D\n",
    "ABBC   .*..\nABBC   ...*\nABBD   *...\nADDD   ..*.\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(sources); i++)
    sdy_test_expect(sources[i], ONE, NULL);
}

static void
test_squares_one_by_one(void)
{
  static const char *const forms[][3] = {
    { "{\"cells\": [", "{\"row\": %d, \"col\": %d, \"regionId\": %d},", "]}" },
    { "<div>", "<div data-at=\"%d-%d\" class=\"cell cell-color-%d\"></div>", "</div>" },
    { "<table>", "<td id=\"r%dc%d\" style=\"background: #ff000%d\"></td>", "</table>" },
    { "<table>", "<td id=\"r%dc%d\">%d</td>", "</table>" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
    g_autoptr(GString) text = g_string_new(forms[i][0]);
    g_auto(GStrv) parts = g_strsplit(forms[i][1], "%d", -1);

    /* Squares that give their places come column by column. */
    for (int n = 0; n < 16; n++) {
      const int at = i == 0 ? n % 4 * 4 + n / 4 : n;

      g_string_append_printf(text, "%s%d%s%d%s%d%s\n", parts[0], at / 4, parts[1], at % 4, parts[2],
                             FLAT[at] - 'A', parts[3]);
    }
    sdy_test_expect(g_string_append(text, forms[i][2])->str, ONE, NULL);
  }
}

static void
test_stated_counts(void)
{
  static const char *const sources[] = {
    "{\"meta\": {\"starsPerRow\": \"2\"}, \"layout\": \"" REEDS "\"}",
    "{\"num_stars\": 2, \"puzzles\": [{\"layout\": \"" REEDS "\"}]}",
    "{\"layout\": \"" REEDS "\", \"queens\": 18}",
    "{\"rules\": \"Place two stars in each row. No two stars touch.\", \"layout\": \"" REEDS "\"}",
    "// 2 stars\nconst layout = '" REEDS "';",
    "const STAR_COUNT: number = 2;\nconst layout = '" REEDS "';",
    "<puzzle stars=\"2\"><regions>" REEDS "</regions></puzzle>",
    "9 2\n" REEDS,
    "2\n" REEDS,
    "2,,,\n\n" REEDS,
    "9\n2\n" REEDS,
    "9\n9\n2\n" REEDS,
    "pond = \"2\\n" REEDS "\"",
    "pond = \"9 9 2\\n" REEDS "\"",
    "9x9 2\n" REEDS,
    "Stars: 2\nSize: 9\n" REEDS,
    REEDS "\n2 stars\n",
    "STARS;REGIONS\n2;" REEDS "\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(sources); i++)
    sdy_test_expect(sources[i], "Level 1*2=" REEDS, NULL);
  sdy_test_expect("Reeds (2★)\n" REEDS, "Reeds*2=" REEDS, NULL);
  sdy_test_expect("A 2-star pond\n" REEDS, "A 2-star pond*2=" REEDS, NULL);
  sdy_test_expect("Difficulty: 2 stars\n" REEDS, "Difficulty: 2 stars=" REEDS, "so 1 is used");
  sdy_test_expect("4 queens\n" PUDDLE_ROWS, "4 queens=" PUDDLE, NULL);
}

static void
test_numbers_over_a_grid(void)
{
  sdy_test_expect("1\n" PUDDLE_ROWS, ONE, NULL);
  sdy_test_expect("1\n" PUDDLE_LINK, ONE, NULL);
  sdy_test_expect("1\n" REEDS, "Level 1=" REEDS, NULL);
  sdy_test_expect("Reeds\n2\n" REEDS, "Reeds*2=" REEDS, NULL);
  sdy_test_expect("2\nReeds\n" REEDS, "Reeds*2=" REEDS, NULL);
  sdy_test_expect("2\n" REEDS "\n\n2\n" REEDS "\n\n1\n" PUDDLE_ROWS,
                  "Level 1*2=" REEDS "; Level 2*2=" REEDS "; Level 3=" PUDDLE, NULL);
  sdy_test_expect("17\n" PUDDLE_ROWS, "17=" PUDDLE, NULL);
  sdy_test_expect("Puddle\n17\n" PUDDLE_ROWS, "Puddle=" PUDDLE, "left out: line 2");
  sdy_test_expect("1\n" PUDDLE_ROWS "\n2\n" REEDS "\n\n3\n" PUDDLE_ROWS,
                  "1=" PUDDLE "; 2=" REEDS "; 3=" PUDDLE, "gives no duck count");
}

static void
test_syntax_is_no_name(void)
{
  static const char *const pages[] = {
    "<pre>" FLAT "</pre><textarea name=\"token\"></textarea>",
    "<form name='f'><input name=\"pond\" value=\"" FLAT "\"></form>",
    "<meta name=\"viewport\"><div title=\"Click a square\" data-grid=\"" FLAT "\"></div>",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(pages); i++)
    sdy_test_expect(pages[i], ONE, NULL);
  sdy_test_expect("<puzzle name=\"Puddle\"><grid>" FLAT "</grid></puzzle>", "Puddle=" PUDDLE, NULL);
  sdy_test_expect("<div data-title=\"Puddle\" data-grid=\"" FLAT "\"></div>", "Puddle=" PUDDLE,
                  NULL);
  sdy_test_expect("letting patches be\n[\n[0,1,1,2],\n[0,1,1,2],\n[0,1,1,3],\n[0,3,3,3]\n]", ONE,
                  "left out: line 1");
  sdy_test_expect("grid: |-\n" PUDDLE_ROWS, ONE, "left out: line 1");
}

static void
test_cells_of_several_lines(void)
{
  sdy_test_expect("name,grid\nPuddle,\"ABBC\nABBC\nABBD\nADDD\"\nMud,\"AABB\nAABB\nCCDD\nCCDD\"\n",
                  "Puddle=" PUDDLE "; Mud=" MUD_HOLE, NULL);
  sdy_test_expect("Regions;Title\r\n\"A B B C\nA B B C\nA B B D\nA D D D\n\";Puddle\r\n",
                  "Puddle=" PUDDLE, NULL);
  sdy_test_expect("name\tstars\tregions\tnotes\nReeds\t2\t" REEDS
                  "\t\"For \"\"Al\"\",\n\nwith love\"\nPuddle\t1\t" FLAT "\t\n",
                  "Reeds*2=" REEDS "; Puddle=" PUDDLE, NULL);
  sdy_test_expect("name,grid,solution\nPuddle,\"" PUDDLE_ROWS "\",\"" ANSWER_ROWS "\"\n",
                  "Puddle=" PUDDLE, NULL);
  sdy_test_expect("7,\"" PUDDLE_ROWS "\"\n", ONE, NULL);
  sdy_test_expect("name,grid\nShort,\"ABBC\nABB\nABBD\nADDD\"\nPuddle,\"" PUDDLE_ROWS "\"\n",
                  "Puddle=" PUDDLE, "Short");

  /* A lone quote in a title opens no cell. */
  sdy_test_expect("Deep, 6\" wide\n" PUDDLE_ROWS "\nShallow, 2\" wide\n" PUDDLE_ROWS,
                  "Deep, 6\" wide=" PUDDLE "; Shallow, 2\" wide=" PUDDLE, NULL);
}

static void
test_empty_cells(void)
{
  sdy_test_expect("stars\tregions\tname\n2\t" REEDS "\t\n", "Level 1*2=" REEDS, NULL);
  sdy_test_expect("name\tstars\tregions\n\t2\t" REEDS "\nPuddle\t1\t" FLAT "\n",
                  "Level 1*2=" REEDS "; Puddle=" PUDDLE, NULL);
  sdy_test_expect("\tname\tstars\tregions\n0\tReeds\t2\t" REEDS "\n", "Reeds*2=" REEDS, NULL);
  sdy_test_expect("name\tstars\tregions\tnotes\nReeds\t2\t" REEDS, "Reeds*2=" REEDS, NULL);
  sdy_test_expect("name,stars,regions,notes\nReeds,2," REEDS "\nPuddle,1," FLAT ",,,\n",
                  "Reeds*2=" REEDS "; Puddle=" PUDDLE, NULL);
  sdy_test_expect("name\tregions\tnotes\n\t" FLAT "\t\nPuddle\t" FLAT "\t\n",
                  ONE "; Puddle=" PUDDLE, NULL);
  sdy_test_expect("\tname,stars,regions\n\tReeds,2," REEDS "\t\n", "Reeds*2=" REEDS, NULL);
}

static void
test_tables_of_squares(void)
{
  static const char *const sources[] = {
    ",0,1,2,3\n0,A,B,B,C\n1,A,B,B,C\n2,A,B,B,D\n3,A,D,D,D\n",
    "\tA\tB\tC\tD\n1\t0\t1\t1\t2\n2\t0\t1\t1\t2\n3\t0\t1\t1\t3\n4\t0\t3\t3\t3\n",
    "Line;1;2;3;4\nR1;A;B;B;C\nR2;A;B;B;C\nR3;A;B;B;D\nR4;A;D;D;D\n",
    "\"V1\",\"V2\",\"V3\",\"V4\"\n1,2,2,3\n1,2,2,3\n1,2,2,4\n1,4,4,4\n",
    "  0 1 2 3\n0 A B B C\n1 A B B C\n2 A B B D\n3 A D D D\n",
    "|   | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|\n| 1 | A | B | B | C |\n| 2 | A | B | B | C |\n"
    "| 3 | A | B | B | D |\n| 4 | A | D | D | D |\n",
    "red,sky blue,sky blue,pink\nred,sky blue,Sky Blue,pink\nred,sky blue,sky blue,grey\n"
    "red,grey,grey,grey\n",
    "teal gold gold pink\nteal gold gold pink\nteal gold gold navy\nteal navy navy navy\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(sources); i++)
    sdy_test_expect(sources[i], ONE, NULL);
  sdy_test_expect("Puddle\nc1,c2,c3,c4\nA,B,B,C\nA,B,B,C\nA,B,B,D\nA,D,D,D\n", "Puddle=" PUDDLE,
                  NULL);
  sdy_test_expect(
      "red,red,red,red\nred,sky,sky,pink\nred,sky,sky,pink\nred,sky,sky,grey\nred,grey,grey,grey\n",
      ONE, "left out: line 1");
  sdy_test_refuse(
      "up, down, left, right\nup, down, left, right\nup, down, left, right\nup, down, left, right\n",
      -1, SDY_FORMAT_ERROR_NOT_A_POND, "not a pond");
  /* A first row may look like labels. */
  sdy_test_expect("A,B,C,D\nA,B,C,D\nA,B,C,D\nA,B,C,D\n", "Level 1=ABCD/ABCD/ABCD/ABCD", NULL);
}

static void
test_faults_count_rows_as_the_window_does(void)
{
  sdy_set_first_line_number(1);
  sdy_test_refuse("ABBC\nABBC\nABB\nADDD\n", -1, SDY_FORMAT_ERROR_INVALID, "Row 3 has 3 squares");
  sdy_test_refuse("Puddle (1 duck)\nAB?C\nABBC\nABBD\nADDD\n", -1, SDY_FORMAT_ERROR_INVALID,
                  "Row 1 has “?”");
  sdy_set_first_line_number(0);
}

static void
test_ratings(void)
{
  sdy_test_expect("{\"stars\": 3, \"regions\": " NUMBERS "}", ONE, NULL);
  sdy_test_expect("stars,regions\n3," FLAT "\n", ONE, NULL);
  sdy_test_expect("Stars: 3\n" PUDDLE_ROWS, ONE, NULL);
  sdy_test_expect("{\"starsPerRow\": 3, \"regions\": " NUMBERS "}", "Level 1*3=" PUDDLE, NULL);
}

static void
test_names_and_lists(void)
{
  sdy_test_expect("{\"name\": \"Pack\", \"puzzles\": [{\"board\": " NUMBERS
                  ", \"title\": \"\\u00c9\"}, {\"board\": \"" POND_FLAT "\"}]}",
                  "É=" PUDDLE "; Level 2=" POND, NULL);
  sdy_test_expect("name = 'A'\nstars = 2\ngrid = '" REEDS "'\nname = 'B'\nstars = 1\ngrid = '" LILY
                  "'\n",
                  "A*2=" REEDS "; B=" LILY, NULL);
  sdy_test_expect("grid = '" REEDS "'\nstars = 2\ngrid = '" LILY "'\nstars = 1\n",
                  "Level 1*2=" REEDS "; Level 2=" LILY, NULL);
  sdy_test_expect("01121011\n01120001\n01131000\n03330010\n44444444\n55555555\n66666666\n77777777",
                  "Level 1=ABBCBABB/ABBCAAAB/ABBDBAAA/ADDDAABA/EEEEEEEE/FFFFFFFF/GGGGGGGG/HHHHHHHH",
                  "duck count");
  sdy_test_expect("[" NUMBERS ", " OTHER_NUMBERS "]", ONE "; Level 2=" MUD_HOLE, NULL);
  sdy_test_expect("all = ['" FLAT "', '" POND_FLAT "']", ONE "; Level 2=" POND, NULL);
  sdy_test_expect("title,code\n\"Mud, \"\"deep\"\"\"," POND_CODE "\n", "Mud, \"deep\"=" POND, NULL);
  sdy_test_expect("id,regions\n1,ABBCABB\n2," FLAT "\n", "Level 2=" PUDDLE, "7 squares");
  sdy_test_expect("begin\ntitle Lake\nsolver Nobody\n[areas]\n" PUDDLE_ROWS "end\n", "Lake=" PUDDLE,
                  NULL);
  sdy_test_expect("a = '" FLAT "'\n\n" PUDDLE_ROWS "\n" PUDDLE_ROWS,
                  ONE "; Level 2=" PUDDLE "; Level 3=" PUDDLE, NULL);
  sdy_test_expect("if (ready) {\n" PUDDLE_ROWS, ONE, "left out: line 1");
  sdy_test_expect(PUDDLE_ROWS "Done\n", ONE, "left out: line 5");
  sdy_test_expect("{\"left\": " NUMBERS ", \"right\": " OTHER_NUMBERS "}",
                  ONE "; Level 2=" MUD_HOLE, "“left” and “right” could each be the pond");
  sdy_test_expect("all = [" NUMBERS ", [[0,0,1", ONE, "cut short");
}

static void
test_holes(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond("AAAA#/AAABC/DEBBB/D#BBB/DDBBB", 1);
  g_autoptr(SdyLevel) level = sdy_level_new("Pads", pond, FALSE, NULL);

  sdy_test_expect("ABBC\nAB@C\nABBD\n#DDD\n", "Level 1=ABBC/AB#C/ABBD/#DDD", NULL);
  sdy_test_expect("x = [[0,1,1,2],[0,1,'#',2],[0,1,1,3],[0,3,3,3]]", "Level 1=ABBC/AB#C/ABBD/ADDD",
                  NULL);
  g_assert_true(sdy_test_round_trip(level, SDY_FORMAT_TEXT));
  g_assert_true(sdy_test_round_trip(level, SDY_FORMAT_PENPA));
  g_assert_false(sdy_test_round_trip(level, SDY_FORMAT_PUZZLINK));
  g_assert_false(sdy_test_round_trip(level, SDY_FORMAT_SBN));
}

static void
test_refusals(void)
{
  static const char *const cases[][2] = {
    { ANSWER_ROWS, "an answer" },
    { "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n", "an answer" },
    { "1234\n3412\n2143\n4321\n", "Sudoku" },
    { "ABBC\nABBC\nABBD\nDone\n", "3 rows" },
    { "1,1,2,2\n4,3,3,3\n4,4,3,3\n4,4,5,5\n6,5,5,5\n", "height is 5" },
    { "5 5 1\n" PUDDLE_ROWS, "size is given as 5" },
    { "{\"type\": \"norinori\", \"regions\": " NUMBERS "}", "“norinori”" },
    { "begin\npuzzle lits\n[areas]\n" PUDDLE_ROWS, "“lits”" },
    { "{\"stars\": 7, \"regions\": " NUMBERS "}", "from 1 to 6" },
    { "regions = [[0,1,1,2],[0,1,1],[0,1,1,3],[0,3,3,3]]", "Row 1 has 3 squares" },
    { "regions = [[0,1,1,2],[0,1,1,2],[0,1,1,3],[0,3,3,3],[0,3,3,3]]", "4 wide and 5 high" },
    { "pzprv3\nstarbattle\n4\n5\n1\n4\n", "not square" },
    { "pzprv3\nstarbattle\n4\n4\n1\n4\n0 1 1 2\n", "Row 1 has 0 squares" },
    { "id,regions,colors\n1," FLAT ",AABBAABBCCDDCCDD\n", "could each be the pond" },
    { "https://swaroopg92.github.io/penpa-edit/#m=solve&p=zZPLSsNQEIb3eYpy", "cut short" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    sdy_test_refuse(cases[i][0], -1, SDY_FORMAT_ERROR_INVALID, cases[i][1]);
  sdy_test_refuse("{\"solution\": " ANSWER "}", -1, SDY_FORMAT_ERROR_NOT_A_POND, "no pond");
}

static char *
convert(const void *data, gsize length, gpointer converter, gsize *converted)
{
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, converter);

  g_object_unref(converter);
  g_assert_true(g_output_stream_write_all(stream, data, length, NULL, NULL, NULL));
  g_assert_true(g_output_stream_close(stream, NULL, NULL));
  *converted = g_memory_output_stream_get_data_size(G_MEMORY_OUTPUT_STREAM(memory));
  return g_memory_output_stream_steal_data(G_MEMORY_OUTPUT_STREAM(memory));
}

static char *
unpack(const char *link, const char *parameter)
{
  const char *start = strstr(link, parameter) + strlen(parameter);
  g_autofree char *data = g_strndup(start, strcspn(start, "&"));
  gsize length = 0;

  g_base64_decode_inplace(data, &length);
  g_autofree char *text =
      convert(data, length, g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW), &length);
  return g_strndup(text, length);
}

static char *
pack(const char *text)
{
  gsize length = 0;
  g_autofree char *packed =
      convert(text, strlen(text), g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW, 1), &length);
  g_autofree char *data = g_base64_encode((guchar *) packed, length);

  return g_strconcat("https://swaroopg92.github.io/penpa-edit/#m=solve&p=", data, NULL);
}

static void
test_penpa(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyLevel) plain = sdy_level_new("<zN>, \"grid\" & 5%2C", pond, FALSE, NULL);
  g_autoptr(SdyLevel) level = sdy_level_with_details(plain, &(SdyLevelDetails){ .author = "Zoë" });
  g_autofree char *link = sdy_export_level(level, SDY_FORMAT_PENPA, NULL);
  g_autofree char *text = unpack(link, "&p=");
  g_autofree char *answer = unpack(link, "&a=");
  g_autoptr(SdyImport) import = sdy_test_import(link);

  g_assert_true(sdy_level_equal(sdy_pack_get_level(import->pack, 0), level));
  sdy_assert_contains(text, "square,6,6,38,0,1,1,266,266,144,144,0,0,0,0,Title: &lt;zZN&gt;%2C zG");
  sdy_assert_contains(text, "\n[33,1,1,1,7,1,1,1,7,1,1,1,7,1,1,1]\n");
  g_assert_cmpstr(answer, ==, "[[],[],[],[],[],[\"34,1E\",\"46,1E\",\"53,1E\",\"65,1E\"]]");

  static const char *const changes[][3] = { { "starbattle", "nurikabe", "“nurikabe”" },
                                            { "square,", "hex,", "“hex”" },
                                            { "zE:{", "zE:[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[",
                                              "32 deep" } };
  for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
    g_autoptr(GString) changed = g_string_new(text);

    g_string_replace(changed, changes[i][0], changes[i][1], 1);
    g_autofree char *other = pack(changed->str);
    sdy_test_refuse(other, -1, SDY_FORMAT_ERROR_INVALID, changes[i][2]);
  }
}

static void
test_penpa_shows_holes_and_checks_stars(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond("AAAA#/AAABC/DEBBB/D#BBB/DDBBB", 1);
  g_autoptr(SdyLevel) level = sdy_level_new("Pads", pond, FALSE, NULL);
  g_autofree char *link = sdy_export_level(level, SDY_FORMAT_PENPA, NULL);
  g_autofree char *text = unpack(link, "&p=");
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

  sdy_assert_contains(lines[3], "zS:{\"40\":4,\"70\":4}");
  g_assert_cmpstr(lines[7], ==, "{\"sol_star\":true}");
  g_assert_cmpstr(lines[17], ==, "[\"starbattle\"]");
}

/* A link to a 4 × 4 board with no margins, whose first cell is 18. `shades` has a digit for each
 * square, or is empty. */
static char *
make_penpa_link(const char *header, const char *layers, const char *shades, const char *genres)
{
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text, "%s\n[0,0,0,0]\n\n{%s\"surface\":{", header, layers);
  for (int i = 0; shades[i] != '\0'; i++) {
    if (shades[i] != '0')
      g_string_append_printf(text, "\"%d\":%c,", 18 + i / 4 * 8 + i % 4, shades[i]);
  }
  g_string_append_printf(text, "}}\n\n[18,1,1,1,5,1,1,1,5,1,1,1,5,1,1,1]\n\n\n\n\n\n\n\n\n\n\n\n%s",
                         genres);
  return pack(text->str);
}

#define PLAIN_BOARD "square,4,4,38,0,1,1"
#define PUDDLE_SHADES "0112011201130333"
#define PUDDLE_WALLS                                                                               \
  "\"lineE\":{'74,82':2,'82,90':2,'90,98':2,'98,106':2,'76,84':2,'84,92':2,'92,100':2,'92,93':2,'98,99':2,'99,100':2},"

/* Other setters do not use our tags. */
static void
test_penpa_kinds(void)
{
  g_autofree char *lake =
      make_penpa_link(PLAIN_BOARD, "\"symbol\":{\"19\":[1,\"star\",2],\"45\":[4,\"ox_E\",2]},", "",
                      "[\"starbattle\"]");
  g_autoptr(SdyImport) import = sdy_test_import(lake);
  g_autoptr(SdyPond) expected = sdy_test_pond_of_kind("~~~~/~~~~/~~~~/~~~~", 1, 1, "0,1", "3,3");
  SdyLevel *level = sdy_pack_get_level(import->pack, 0);
  g_autofree char *ours = sdy_export_level(level, SDY_FORMAT_PENPA, NULL);
  g_autofree char *answer = unpack(ours, "&a=");

  g_assert_cmpuint(import->warnings->len, ==, 0);
  g_assert_true(sdy_pond_equal(sdy_level_get_pond(level), expected));
  g_assert_cmpstr(answer, ==, "[[],[],[],[],[],[\"46,1E\",\"53,1E\",\"65,1E\"]]");

  g_autoptr(SdyPond) small = sdy_test_pond_of_kind("AABB/CCDD/EEFF/GGHH", 2, 1, "", "");
  g_autoptr(SdyLevel) tagged = sdy_level_with_pond(level, small);
  g_autofree char *link = sdy_export_level(tagged, SDY_FORMAT_PENPA, NULL);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *unpacked = unpack(link, "&p=");

  g_assert_cmpuint(
      g_string_replace(g_string_append(text, unpacked), ",\"stars-per-region-1\"", "", 1), ==, 1);

  g_autofree char *untagged = pack(text->str);
  g_autoptr(SdyImport) again = sdy_test_import(untagged);
  g_assert_true(sdy_pond_equal(sdy_level_get_pond(sdy_pack_get_level(again->pack, 0)), small));
}

static void
test_penpa_as_setters_draw(void)
{
  static const char *const cases[][5] = {
    { PLAIN_BOARD, PUDDLE_WALLS, "", "[\"noconflict\"]", PUDDLE },
    { "sudoku,4,4,38,0,1,1", PUDDLE_WALLS, "", "", PUDDLE },
    { PLAIN_BOARD, PUDDLE_WALLS, "0400000000000000", "", "A#BC/ABBC/ABBD/ADDD" },
    { PLAIN_BOARD, PUDDLE_WALLS, "0004000400000000", "", PUDDLE }, /* a black patch */
    { PLAIN_BOARD, "", PUDDLE_SHADES, "", PUDDLE },
    { PLAIN_BOARD, "", "0114011401130333", "", PUDDLE },
    { PLAIN_BOARD, "", "0110011001130333", "", PUDDLE }, /* two patches of one shade */
    { PLAIN_BOARD, "", "0112011201130332", "", "ABBC/ABBC/ABBD/ADDC" },
    { PLAIN_BOARD, "", "0412011201130333", "", "A#BC/ABBC/ABBD/ADDD" },
    { "square,4,4,38,90,1,1", PUDDLE_WALLS, "", "", "AAAA/BCCC/BCCC/BBDD" },
    { "square,4,4,38,180,1,1", PUDDLE_WALLS, "", "", "AAAB/ACCB/DCCB/DCCB" },
    { "square,4,4,38,0,-1,1", PUDDLE_WALLS, "", "", "ABBC/ABBC/DBBC/DDDC" },
    { "square,4,4,38,90,1,-1", PUDDLE_WALLS, "", "", "AABB/ACCC/ACCC/DDDD" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *link = make_penpa_link(cases[i][0], cases[i][1], cases[i][2], cases[i][3]);
    g_autofree char *expected = g_strconcat("Level 1=", cases[i][4], NULL);

    sdy_test_expect(link, expected, NULL);
  }

  g_autofree char *sudoku = make_penpa_link(
      "sudoku,4,4,38,0,1,1", PUDDLE_WALLS "\"number\":{\"18\":[\"3\",1,\"1\"]},", "", "");
  g_autofree char *other =
      make_penpa_link(PLAIN_BOARD, PUDDLE_WALLS, "", "[\"lits\",\"noconflict\"]");
  sdy_test_refuse(sudoku, -1, SDY_FORMAT_ERROR_INVALID, "“sudoku”");
  sdy_test_refuse(other, -1, SDY_FORMAT_ERROR_INVALID, "“lits”");
}

static void
test_variant_rules(void)
{
  static const char *const links[] = {
    "https://puzz.link/p?starbattle/v:/4/4/1/mr005g",
    "https://puzz.link/p?starbattle/v:knight/4/4/1/mr005g",
    "https://puzz.link/p?starbattle%2Fv%3A%2F4%2F4%2F1%2Fmr005g",
    "https://pzprxs.example/p?v:/pzprv3/starbattle/4/4/1/4/0%201%201%202/0%201%201%202/0%201%201%203/0%203%203%203/",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(links); i++)
    sdy_test_expect(links[i], ONE, "variant");
}

static void
test_penpa_limit(void)
{
  g_autofree char *text = g_strnfill(SDY_MAX_FILE_BYTES + 1, ' ');
  g_autofree char *link = pack(text);

  sdy_test_refuse(link, -1, SDY_FORMAT_ERROR_INVALID, "64 MiB");
}

/* The fuzzer seldom gets through the packing, so this changes the text inside it. */
static void
test_penpa_damage(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(SdyPond) pond = sdy_test_pond(POND, 1);
  g_autoptr(SdyLevel) level = sdy_level_new("Pond", pond, FALSE, NULL);
  g_autofree char *link = sdy_export_level(level, SDY_FORMAT_PENPA, NULL);
  g_autofree char *text = unpack(link, "&p=");
  static const char signs[] = "0123456789-,\n\"[]{}z";

  for (int round = 0; round < (g_test_slow() ? 20000 : 300); round++) {
    g_autofree char *changed = g_strdup(text);

    for (int i = 0; i <= round % 3; i++)
      changed[g_rand_int_range(random, 0, (int) strlen(text))] =
          signs[g_rand_int_range(random, 0, sizeof signs)];
    g_autofree char *other = pack(changed);
    sdy_test_check_any_input((const guint8 *) other, strlen(other));
  }
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/foreign/samples", test_samples);
  g_test_add_func("/foreign/shapes", test_shapes);
  g_test_add_func("/foreign/squares-one-by-one", test_squares_one_by_one);
  g_test_add_func("/foreign/cells-of-several-lines", test_cells_of_several_lines);
  g_test_add_func("/foreign/empty-cells", test_empty_cells);
  g_test_add_func("/foreign/tables-of-squares", test_tables_of_squares);
  g_test_add_func("/foreign/faults-count-rows-as-the-window-does",
                  test_faults_count_rows_as_the_window_does);
  g_test_add_func("/foreign/stated-counts", test_stated_counts);
  g_test_add_func("/foreign/numbers-over-a-grid", test_numbers_over_a_grid);
  g_test_add_func("/foreign/syntax-is-no-name", test_syntax_is_no_name);
  g_test_add_func("/foreign/ratings", test_ratings);
  g_test_add_func("/foreign/names-and-lists", test_names_and_lists);
  g_test_add_func("/foreign/holes", test_holes);
  g_test_add_func("/foreign/refusals", test_refusals);
  g_test_add_func("/foreign/penpa", test_penpa);
  g_test_add_func("/foreign/penpa-shows-holes-and-checks-stars",
                  test_penpa_shows_holes_and_checks_stars);
  g_test_add_func("/foreign/penpa-as-setters-draw", test_penpa_as_setters_draw);
  g_test_add_func("/foreign/variant-rules", test_variant_rules);
  g_test_add_func("/foreign/penpa-limit", test_penpa_limit);
  g_test_add_func("/foreign/penpa-damage", test_penpa_damage);
  g_test_add_func("/foreign/penpa-kinds", test_penpa_kinds);
  return g_test_run();
}
