/* Proves every step of `explain --json` from its `from` alone, by trying all placings of ducks. It
 * reads only the program's output, and shares no code with the techniques, the solver or the
 * referee. */
#include "sdy-cli-support.h"

enum {
  MOST_SQUARES = 26 * 26,
  MOST_COUNTS = 64,
  MANY = 99,
};

/* Squares are numbered in reading order. */
typedef struct {
  gboolean has[MOST_SQUARES];
  int least;
  int most;
} Bound;

typedef struct {
  int size;
  int ducks;
  int patch_ducks;
  char symbols[MOST_SQUARES];
  char marks[MOST_SQUARES]; /* 'D', 'X' or 0 */
  GArray *notes;            /* Bound, by id from 1 */
} Grid;

typedef struct {
  const Grid *grid;
  const Bound *bounds;
  int n_bounds;
  gboolean in_play[MOST_SQUARES];
  gboolean placed[MOST_SQUARES];
  guint8 held[MOST_COUNTS];
  guint8 still_to_come[MOST_COUNTS][MOST_SQUARES + 1];
  GHashTable *dead_ends;
} Search;

static gboolean
touch(int size, int a, int b)
{
  return a != b && ABS(a / size - b / size) <= 1 && ABS(a % size - b % size) <= 1;
}

static gboolean
touches_placed(const Search *search, int square)
{
  for (int other = MAX(square - search->grid->size - 1, 0); other < square; other++) {
    if (search->placed[other] && touch(search->grid->size, square, other))
      return TRUE;
  }
  return FALSE;
}

/* All that the rest of the search depends on. */
static char *
describe_state(const Search *search, int square)
{
  GString *state = g_string_new(NULL);

  g_string_append_printf(state, "%d ", square);
  for (int i = 0; i < search->n_bounds; i++)
    g_string_append_c(state, (char) ('0' + search->held[i]));
  for (int other = MAX(square - search->grid->size - 1, 0); other < square; other++)
    g_string_append_c(state, search->placed[other] ? 'D' : '.');
  return g_string_free(state, FALSE);
}

static void
set_duck(Search *search, int square, gboolean placed)
{
  search->placed[square] = placed;
  for (int i = 0; i < search->n_bounds; i++)
    search->held[i] += search->bounds[i].has[square] ? (placed ? 1 : -1) : 0;
}

static gboolean
can_be_completed(Search *search, int square)
{
  const int area = search->grid->size * search->grid->size;

  while (square < area && !search->in_play[square])
    square++;
  for (int i = 0; i < search->n_bounds; i++) {
    if (search->held[i] > search->bounds[i].most ||
        search->held[i] + search->still_to_come[i][square] < search->bounds[i].least)
      return FALSE;
  }
  if (square == area)
    return TRUE;
  if (!g_hash_table_add(search->dead_ends, describe_state(search, square)))
    return FALSE;
  if (can_be_completed(search, square + 1))
    return TRUE;
  if (touches_placed(search, square))
    return FALSE;

  set_duck(search, square, TRUE);

  const gboolean found = can_be_completed(search, square + 1);
  set_duck(search, square, FALSE);
  return found;
}

static gboolean
can_be_met(const Grid *grid, const GArray *bounds)
{
  g_autofree Search *search = g_new0(Search, 1);
  g_autoptr(GHashTable) dead_ends = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const int area = grid->size * grid->size;

  g_assert_cmpuint(bounds->len, <=, MOST_COUNTS);
  search->grid = grid;
  search->bounds = (const Bound *) bounds->data;
  search->n_bounds = (int) bounds->len;
  search->dead_ends = dead_ends;
  for (int square = area; square-- > 0;) {
    gboolean is_free = grid->marks[square] == 0 && grid->symbols[square] != '#';

    for (int other = 0; other < area; other++)
      is_free &= grid->marks[other] != 'D' || !touch(grid->size, square, other);
    for (int i = 0; i < search->n_bounds; i++) {
      const gboolean has = search->bounds[i].has[square];

      search->in_play[square] |= has && is_free;
      search->held[i] += has && grid->marks[square] == 'D';
      search->still_to_come[i][square] =
          MIN(search->still_to_come[i][square + 1] + (has && is_free), MANY);
    }
  }
  return can_be_completed(search, 0);
}

/* Returns how many there are. */
static int
read_squares(const Grid *grid, JsonArray *list, Bound *bound)
{
  *bound = (Bound){ .most = MANY };
  for (guint i = 0; i < json_array_get_length(list); i++) {
    JsonArray *pair = json_array_get_array_element(list, i);
    const gint64 square =
        json_array_get_int_element(pair, 0) * grid->size + json_array_get_int_element(pair, 1);

    g_assert_cmpint(grid->marks[square], ==, 0);
    bound->has[square] = TRUE;
  }
  return (int) json_array_get_length(list);
}

static Bound
read_source(const Grid *grid, JsonObject *source)
{
  const char *patch = json_object_get_string_member_with_default(source, "patch", NULL);
  const gint64 row = json_object_get_int_member_with_default(source, "row", -1);
  const gint64 column = json_object_get_int_member_with_default(source, "column", -1);
  const int ducks = patch != NULL ? grid->patch_ducks : grid->ducks;
  Bound unit = { .least = ducks, .most = ducks };

  if (json_object_has_member(source, "note")) {
    const gint64 id = json_object_get_int_member(source, "note");

    g_assert_true(id >= 1 && id <= grid->notes->len);
    return g_array_index(grid->notes, Bound, id - 1);
  }
  for (int square = 0; square < grid->size * grid->size; square++)
    unit.has[square] = square / grid->size == row || square % grid->size == column ||
                       (patch != NULL && grid->symbols[square] == patch[0]);
  return unit;
}

static void
assert_is_refuted(const Grid *grid, JsonArray *from, Bound opposite, int least, int most)
{
  g_autoptr(GArray) bounds = g_array_new(FALSE, FALSE, sizeof(Bound));

  for (guint i = 0; i < json_array_get_length(from); i++) {
    const Bound bound = read_source(grid, json_array_get_object_element(from, i));

    g_array_append_val(bounds, bound);
  }
  /* Counts that could not be met at all would prove anything. */
  g_assert_true(can_be_met(grid, bounds));
  opposite.least = least;
  opposite.most = most;
  g_array_append_val(bounds, opposite);
  g_assert_false(can_be_met(grid, bounds));
}

static void
prove_notes(Grid *grid, JsonArray *from, JsonArray *notes)
{
  for (guint i = 0; i < json_array_get_length(notes); i++) {
    JsonObject *entry = json_array_get_object_element(notes, i);
    Bound note;

    read_squares(grid, json_object_get_array_member(entry, "squares"), &note);
    note.least = (int) json_object_get_int_member_with_default(entry, "least", 0);
    note.most = (int) json_object_get_int_member_with_default(entry, "most", MANY);
    g_assert_true(note.least > 0 || note.most < MANY);
    if (note.least > 0)
      assert_is_refuted(grid, from, note, 0, note.least - 1);
    if (note.most < MANY)
      assert_is_refuted(grid, from, note, note.most + 1, MANY);
    g_array_append_val(grid->notes, note);
    g_assert_cmpint(json_object_get_int_member(entry, "id"), ==, grid->notes->len);
  }
}

static int
count_lacking(const Grid *grid, const Bound *bound)
{
  int lacking = bound->least;

  for (int square = 0; square < grid->size * grid->size; square++)
    lacking -= bound->has[square] && grid->marks[square] == 'D';
  return lacking;
}

/* Adds `sign` to the cover of the units' squares, and returns the ducks that they lack. */
static int
cover_units(const Grid *grid, JsonArray *units, int sign, int *cover)
{
  int lacking = 0;

  for (guint i = 0; i < json_array_get_length(units); i++) {
    const Bound unit = read_source(grid, json_array_get_object_element(units, i));

    lacking += count_lacking(grid, &unit);
    for (int square = 0; square < grid->size * grid->size; square++)
      cover[square] += sign * unit.has[square];
  }
  return lacking;
}

/* The arithmetic of docs/cli.md. */
static void
assert_tally_adds_up(const Grid *grid, JsonObject *tally, const Bound *crosses)
{
  JsonArray *blocks = json_object_get_array_member(tally, "blocks");
  int cover[MOST_SQUARES] = { 0 };
  const int needed = cover_units(grid, json_object_get_array_member(tally, "needs"), -1, cover);

  for (int square = 0; square < grid->size * grid->size; square++)
    g_assert_true(cover[square] >= -1 || grid->marks[square] != 0);

  const int slack = cover_units(grid, json_object_get_array_member(tally, "room"), 1, cover) +
                    (int) json_array_get_length(blocks) - needed;
  g_assert_true(json_object_get_null_member(tally, "assume"));
  for (guint i = 0; i < json_array_get_length(blocks); i++) {
    JsonArray *corner = json_array_get_array_element(blocks, i);

    for (int part = 0; part < 4; part++)
      cover[(json_array_get_int_element(corner, 0) + part / 2) * grid->size +
            json_array_get_int_element(corner, 1) + part % 2]++;
  }
  for (int square = 0; square < grid->size * grid->size; square++) {
    if (grid->marks[square] == 0) {
      g_assert_cmpint(cover[square], >=, 0);
      g_assert_cmpint(cover[square] > slack, ==, crosses->has[square]);
    }
  }
}

static void
prove_step(Grid *grid, JsonObject *step)
{
  static const char *const supposing[] = { "what-if", "deep-what-if", "reveal", NULL };
  static const char *const plain_counts[] = { "clear",   "last-square", "pair",      "counting",
                                              "overlap", "tally",       "leftovers", NULL };
  const char *technique = json_object_get_string_member(step, "technique");
  Bound ducks;
  Bound crosses;
  const int n_ducks = read_squares(grid, json_object_get_array_member(step, "ducks"), &ducks);
  const int n_crosses = read_squares(grid, json_object_get_array_member(step, "crosses"), &crosses);

  if (!g_strv_contains(supposing, technique)) {
    JsonArray *from = json_object_get_array_member(step, "from");
    JsonArray *notes = json_object_get_array_member(step, "notes");

    g_assert_true(json_array_get_length(from) <= 4 || g_strv_contains(plain_counts, technique));
    g_assert_cmpuint(json_array_get_length(json_object_get_array_member(step, "supposed")), ==, 0);
    g_assert_cmpuint(n_ducks + n_crosses + json_array_get_length(notes), >, 0);
    if (n_ducks > 0)
      assert_is_refuted(grid, from, ducks, 0, n_ducks - 1);
    if (n_crosses > 0)
      assert_is_refuted(grid, from, crosses, 1, MANY);
    prove_notes(grid, from, notes);
  }
  if (g_str_equal(technique, "tally"))
    assert_tally_adds_up(grid, json_object_get_object_member(step, "tally"), &crosses);
  for (int square = 0; square < grid->size * grid->size; square++) {
    if (ducks.has[square] || crosses.has[square])
      grid->marks[square] = ducks.has[square] ? 'D' : 'X';
  }
}

static void
read_grid(Grid *grid, JsonObject *level)
{
  JsonArray *rows = json_object_get_array_member(level, "grid");

  grid->size = (int) json_array_get_length(rows);
  grid->ducks = (int) json_object_get_int_member(level, "ducks");
  grid->patch_ducks =
      (int) json_object_get_int_member_with_default(level, "patch_ducks", grid->ducks);
  for (int square = 0; square < grid->size * grid->size; square++)
    grid->symbols[square] =
        json_array_get_string_element(rows, square / grid->size)[square % grid->size];
}

static GStrv
run_for_lines(const char *command, const char *path, const char *options)
{
  g_autofree char *quoted = g_shell_quote(path);
  g_autofree char *arguments = g_strjoin(" ", command, quoted, "--json", options, NULL);
  g_autoptr(SdyRun) run = sdy_cli_run(arguments, NULL);

  g_assert_cmpint(run->status, ==, 0);
  return g_strsplit(g_strchomp(run->out), "\n", -1);
}

/* Adds each technique that it meets to `met`. */
static void
prove_file(const char *path, const char *options, GHashTable *met)
{
  g_auto(GStrv) levels = run_for_lines("list", path, options);
  g_auto(GStrv) explanations = run_for_lines("explain", path, options);

  g_assert_cmpuint(g_strv_length(levels), ==, g_strv_length(explanations));
  for (guint i = 0; levels[i] != NULL; i++) {
    g_autoptr(JsonNode) level = json_from_string(levels[i], NULL);
    g_autoptr(JsonNode) explanation = json_from_string(explanations[i], NULL);
    JsonArray *steps = json_object_get_array_member(json_node_get_object(explanation), "steps");
    g_autoptr(GArray) notes = g_array_new(FALSE, FALSE, sizeof(Bound));
    Grid grid = { .notes = notes };

    read_grid(&grid, json_node_get_object(level));
    g_test_message("%s", json_object_get_string_member(json_node_get_object(level), "name"));
    for (guint j = 0; j < json_array_get_length(steps); j++) {
      JsonObject *step = json_array_get_object_element(steps, j);

      prove_step(&grid, step);
      g_hash_table_add(met, g_strdup(json_object_get_string_member(step, "technique")));
    }
  }
}

static void
prove_pack(const char *name, const char *options, GHashTable *met)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "data", "levels", name, NULL);

  prove_file(path, options, met);
}

static void
test_built_in_levels(void)
{
  static const char *const keywords[] = { "clear",     "last-square", "tight-fit", "confined",
                                          "crowding",  "pair",        "counting",  "squeeze",
                                          "overlap",   "tally",       "must-hold", "room-left",
                                          "composite", "leftovers" };
  g_autoptr(GHashTable) met = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  prove_pack("lessons.json", NULL, met);
  prove_pack("deep-end.json", g_test_slow() ? NULL : "--size 10", met);
  prove_pack("flyway.json", g_test_slow() ? NULL : "--size 10", met);
  for (guint i = 0; i < G_N_ELEMENTS(keywords); i++)
    g_assert_true(g_hash_table_contains(met, keywords[i]));
}

static void
test_other_peoples_levels(void)
{
  g_autofree char *corpus = sdy_test_find_corpus("star-battle.json");
  g_autoptr(GHashTable) met = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  if (corpus == NULL || !g_test_slow()) {
    g_test_skip("This needs the corpora, and is slow");
    return;
  }
  prove_file(corpus, "--size 8", met);
  prove_file(corpus, "--size 10", met);
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/proofs/built-in-levels", test_built_in_levels);
  g_test_add_func("/proofs/other-peoples-levels", test_other_peoples_levels);
  return g_test_run();
}
