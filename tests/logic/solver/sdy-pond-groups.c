#include "sdy-pond-groups.h"

#include "sdy-generator.h"
#include "sdy-solver.h"
#include "sdy-test.h"

enum {
  GIANT_DUCKS = 4,
  MAX_MENDS = 400,
};

typedef enum {
  HEAD_START,
  OPEN_WATER,
  SMALL_PATCHES,
  N_KINDS
} Kind;

static void
clear_group(gpointer data)
{
  SdyPondGroup *group = data;

  g_free(group->name);
  g_ptr_array_unref(group->ponds);
}

static void
add_pond(GArray *groups, const char *source, const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);
  const int ducks = sdy_pond_get_ducks(pond);
  g_autofree char *name = ducks == 1
                              ? g_strdup_printf("%s, 1 duck", source)
                              : g_strdup_printf("%s, %d x %d, %d ducks", source, size, size, ducks);
  guint index = 0;

  while (index < groups->len && !g_str_equal(g_array_index(groups, SdyPondGroup, index).name, name))
    index++;
  if (index == groups->len) {
    const SdyPondGroup group = { g_steal_pointer(&name),
                                 g_ptr_array_new_with_free_func((GDestroyNotify) sdy_pond_unref) };

    g_array_append_val(groups, group);
  }
  g_ptr_array_add(g_array_index(groups, SdyPondGroup, index).ponds, sdy_pond_ref(pond));
}

static void
add_file(GArray *groups, const char *path)
{
  g_autoptr(GArray) levels = sdy_test_load_levels(path);
  g_autofree char *source = g_path_get_basename(path);

  for (guint i = 0; i < levels->len; i++) {
    const SdyTestLevel *level = &g_array_index(levels, SdyTestLevel, i);
    const char *label = json_object_get_string_member_with_default(level->members, "label", "");
    const int ducks = sdy_pond_get_ducks(level->pond);
    /* The other shapes have too few ponds, or too little spread, to be told apart. */
    const gboolean labelled = *label != '\0' && ducks > 1 && ducks < GIANT_DUCKS;
    g_autofree char *name = g_strjoin(", ", source, labelled ? label : NULL, NULL);

    if (sdy_pond_is_finished(level->pond))
      add_pond(groups, name, level->pond);
  }
}

static void
add_corpora(GArray *groups)
{
  static const char *const names[] = { "community.json", "star-battle.json", "mid-edit.json" };

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *path = sdy_test_find_corpus(names[i]);

    if (path != NULL)
      add_file(groups, path);
  }
}

static void
add_generated(GArray *groups)
{
  static const struct {
    int size, ducks, count;
  } shapes[] = { { 8, 1, 50 }, { 11, 1, 30 }, { 10, 2, 30 }, { 14, 3, 5 } };
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
    for (int seed = 0; seed < shapes[i].count; seed++) {
      const SdyRecipe recipe = { shapes[i].size, shapes[i].ducks, SDY_DIFFICULTY_HARD, seed };
      g_autoptr(SdyPond) pond = sdy_generate(&recipe, NULL);

      if (pond != NULL)
        add_pond(groups, "generated", pond);
    }
  }
  for (int i = 0; i < 30; i++) {
    g_autoptr(SdyPond) loose = sdy_test_random_pond(random, 12 + i % 15, 1);
    g_autoptr(SdyPond) dense = sdy_test_random_pond(random, 17, 4);

    add_pond(groups, "random", loose);
    add_pond(groups, "random", dense);
  }
}

static SdySquare
random_member(GRand *random, const SdySquareSet *squares)
{
  SdySquare square = sdy_set_first_from(squares, 0, 0);

  for (int skip = g_rand_int_range(random, 0, sdy_set_count(squares)); skip > 0; skip--)
    square = sdy_set_first_from(squares, square.row, square.col + 1);
  return square;
}

static SdySquare
random_square(GRand *random, int size)
{
  const int index = g_rand_int_range(random, 0, size * size);

  return (SdySquare){ index / size, index % size };
}

/* Gives the square the symbol of a random neighbour, which is often its own. */
static SdyPond *
repaint(GRand *random, const SdyPond *pond, SdySquare square)
{
  const SdySquare next = sdy_square_beside(square, g_rand_int_range(random, 0, 4));
  const SdySquareSet alone = sdy_set_of(square);
  const gboolean inside = sdy_square_is_inside(next, sdy_pond_get_size(pond));

  return sdy_pond_with_paint(pond, &alone, sdy_pond_get_symbol(pond, inside ? next : square));
}

static SdyPond *
repaint_three(GRand *random, const SdyPond *original)
{
  SdyPond *pond = sdy_pond_ref(original);

  for (SdySquareSet changed = { 0 }; sdy_set_count(&changed) < 3;
       changed = sdy_pond_get_differences(pond, original)) {
    g_autoptr(SdyPond) before = pond;

    pond = repaint(random, before, random_square(random, sdy_pond_get_size(before)));
  }
  return pond;
}

static void
add_repainted_giants(GArray *groups, GRand *random)
{
  for (guint i = 0, n_groups = groups->len; i < n_groups; i++) {
    const GPtrArray *ponds = g_array_index(groups, SdyPondGroup, i).ponds;

    for (guint j = 0; sdy_pond_get_ducks(ponds->pdata[0]) >= GIANT_DUCKS && j < 2 * ponds->len;
         j++) {
      g_autoptr(SdyPond) pond = repaint_three(random, ponds->pdata[j / 2]);

      if (sdy_pond_is_finished(pond))
        add_pond(groups, "repainted", pond);
    }
  }
}

static SdySquareSet
random_layout(GRand *random, int size, int ducks)
{
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(size, ducks);
  SdySolveResult result = { 0 };

  while (result.count == 0) {
    SdySquareSet crosses = { 0 };

    for (int i = 0; i < 2 * size; i++)
      sdy_set_add(&crosses, random_square(random, size));
    result = sdy_solve(blank, &(SdySolveOptions){ 1, SDY_BUDGET_QUICK, .crosses = &crosses }, NULL);
  }
  return result.first;
}

/* Changes the pond in the way of its kind, so that the layout stays a solution and the rival may
 * not. */
static SdyPond *
mend(GRand *random, const SdyPond *pond, Kind kind, const SdySquareSet *layout,
     const SdySquareSet *rival)
{
  const SdySquareSet wrong = sdy_set_without(rival, layout);
  const SdySquareSet missing = sdy_set_without(layout, rival);
  const SdySquare square = random_member(random, &wrong);
  const SdySquareSet alone = sdy_set_of(square);
  SdyGivens givens = *sdy_pond_get_givens(pond);

  if (kind == OPEN_WATER)
    return sdy_pond_with_paint(pond, &alone, SDY_HOLE);
  if (kind == SMALL_PATCHES)
    return repaint(random, pond, square);
  if (g_rand_boolean(random))
    sdy_set_add(&givens.crosses, square);
  else
    sdy_set_add(&givens.ducks, random_member(random, &missing));
  return sdy_pond_with_givens(pond, &givens);
}

/* A planted pond, mended until it has one solution or for as long as that is worth trying. */
static SdyPond *
make_kind(GRand *random, Kind kind, int size, int ducks)
{
  const SdySquareSet layout = random_layout(random, size, ducks);
  g_autofree char *water = g_strnfill(size * size, SDY_WATER);
  SdyPond *pond =
      kind == OPEN_WATER
          ? sdy_pond_new(size, ducks, water)
          : sdy_test_planted_pond(random, size, kind == SMALL_PATCHES ? 1 : ducks, &layout);

  for (int i = 0; i < MAX_MENDS; i++) {
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(SdySquareSet));

    if (sdy_solve(pond, &(SdySolveOptions){ 2, SDY_BUDGET_QUICK, .solutions = found }, NULL).count <
        2)
      break;

    const SdySquareSet *two = &g_array_index(found, SdySquareSet, 0);
    g_autoptr(SdyPond) before = pond;
    pond = mend(random, before, kind, &layout, sdy_set_equal(two, &layout) ? two + 1 : two);
  }
  return pond;
}

static void
add_seeded(GArray *groups)
{
  static const char *const names[N_KINDS] = { "Head Start", "Open Water", "Small Patches" };
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  add_repainted_giants(groups, random);
  for (int i = 0; i < 12; i++) {
    const int ducks = GIANT_DUCKS + i / 4;
    const SdySquareSet layout = random_layout(random, 4 * ducks + 1, ducks);
    g_autoptr(SdyPond) pond = sdy_test_planted_pond(random, 4 * ducks + 1, ducks, &layout);

    add_pond(groups, "planted", pond);
  }
  for (Kind kind = 0; kind < N_KINDS; kind++) {
    for (int i = 0; i < 40; i++) {
      g_autoptr(SdyPond) pond =
          i < 30 ? make_kind(random, kind, 10, 2) : make_kind(random, kind, 14, 3);

      add_pond(groups, names[kind], pond);
    }
  }
}

GArray *
sdy_pond_groups_new(const char *const *paths)
{
  GArray *groups = g_array_new(FALSE, FALSE, sizeof(SdyPondGroup));

  g_array_set_clear_func(groups, clear_group);
  for (const char *const *path = paths; *path != NULL; path++)
    add_file(groups, *path);
  if (paths[0] != NULL)
    return groups;
  add_corpora(groups);
  if (groups->len == 0)
    add_generated(groups);
  add_seeded(groups);
  return groups;
}
