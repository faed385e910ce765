/* Head Start, Open Water and Small Patches, as the pond and the referee know them. */
#include "sdy-givens.h"
#include "sdy-referee.h"
#include "sdy-room.h"
#include "sdy-shape.h"
#include "sdy-test.h"

#define OPEN_WATER "~~~~/~~~~/~~~~/~~~~"
/* Sixteen 2 × 2 patches. */
#define BOXES "AABBCCDD/AABBCCDD/EEFFGGHH/EEFFGGHH/IIJJKKLL/IIJJKKLL/MMNNOOPP/MMNNOOPP"
#define BOXES_SOLUTION "0,1 0,3 1,5 1,7 2,1 2,3 3,5 3,7 4,0 4,2 5,4 5,6 6,0 6,2 7,4 7,6"

static SdyPond *
make_pond_of_all_kinds(void)
{
  return sdy_test_pond_of_kind("ZZY~~/ZZY~~/XXY~#/XX~~~/~~~~~", 2, 1, "0,1 4,4", "3,0");
}

static gboolean
is_solved_by(const SdyPond *pond, const char *ducks)
{
  g_autoptr(SdyPosition) position = sdy_test_position(ducks);

  return sdy_is_solved(pond, position);
}

static void
test_finished(void)
{
  static const struct {
    const char *rows;
    int ducks, patch_ducks;
    gboolean finished, classic;
  } cases[] = {
    { PUDDLE, 1, 1, TRUE, TRUE },
    { OPEN_WATER, 1, 1, TRUE, FALSE },
    { "AA~~/~~#~/~~~~/~~BB", 1, 1, TRUE, FALSE },
    { "~BBC/ABBC/ABBD/ADDD", 1, 1, TRUE, FALSE },
    { "~BBC/ABBC/ABBD/ADDE", 1, 1, FALSE, FALSE },
    { "~~~~/~~.~/~~~~/~~~~", 1, 1, FALSE, FALSE },
    { BOXES, 2, 1, TRUE, FALSE },
    { BOXES, 2, 2, FALSE, TRUE },
    { BOXES, 3, 1, FALSE, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SdyPond) pond =
        sdy_test_pond_of_kind(cases[i].rows, cases[i].ducks, cases[i].patch_ducks, "", "");

    g_assert_cmpint(sdy_pond_is_finished(pond), ==, cases[i].finished);
    g_assert_cmpint(sdy_pond_is_classic(pond), ==, cases[i].classic);
  }

  g_autoptr(SdyPond) checked = sdy_pond_new_checked(1, "~~~~~~~~~~~~~~~~");
  g_assert_true(sdy_pond_has_water(checked));
}

static void
test_counts(void)
{
  g_autoptr(SdyPond) pond = make_pond_of_all_kinds();
  SdyUnitCounts units;

  sdy_pond_get_counts(pond, &units);
  g_assert_cmpint(units.n_units[SDY_UNIT_PATCH], ==, 3);
  sdy_assert_set(units.counts[SDY_UNIT_ROW][2].squares, "2,0 2,1 2,2 2,3");
  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    for (int index = 0; index < sdy_pond_count_units(pond, kind); index++) {
      const SdyCount count = sdy_pond_get_count(pond, (SdyUnit){ kind, index });

      g_assert_true(sdy_count_equal(&count, &units.counts[kind][index]));
      g_assert_cmpint(count.least, ==, kind == SDY_UNIT_PATCH ? 1 : 2);
    }
  }
  g_assert_cmpint(sdy_pond_count_spare_ducks(pond), ==, 7);
}

static void
test_givens_come_first(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond_of_kind(PUDDLE, 1, 1, "3,2 1,3", "0,0 1,3 9,9");
  g_autoptr(SdyPosition) start = sdy_position_new_start(pond);
  g_autoptr(SdyPosition) played = sdy_test_position("0,2 3,2");
  g_autoptr(SdyPosition) whole = sdy_position_with_givens(played, pond);
  const SdySquare order[] = { { 1, 3 }, { 3, 2 }, { 0, 2 } };

  sdy_assert_set(*sdy_position_get_duck_set(start), "1,3 3,2");
  sdy_assert_set(*sdy_position_get_crosses(start), "0,0");
  g_assert_cmpmem(sdy_position_get_ducks(whole),
                  sdy_position_get_n_ducks(whole) * sizeof(SdySquare), order, sizeof order);
  sdy_assert_set(sdy_offending_ducks(pond, played), "0,2 1,3 3,2");
}

static void
test_head_start(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond_of_kind(MUD_HOLE, 1, 1, "0,1", "2,0 1,1");
  g_autoptr(SdyPond) solvable = sdy_test_pond_of_kind(MUD_HOLE, 1, 1, "0,1", "3,3");
  g_autoptr(SdyPosition) empty = sdy_position_new_empty();
  g_autoptr(SdyPosition) on_cross = sdy_test_position("2,0");
  g_autoptr(GArray) patches = sdy_count_patches(pond, empty);
  g_autoptr(GArray) breaks = sdy_rule_breaks(pond, empty);

  g_assert_cmpint(g_array_index(patches, SdyPatchCount, 0).ducks, ==, 1);
  g_assert_cmpuint(breaks->len, ==, 9);
  sdy_assert_set(sdy_ruled_out(pond, empty), "0,0 0,2 0,3 1,0 1,2 2,1 3,1");
  sdy_assert_set(sdy_open_squares(pond, empty), "1,3 2,2 2,3 3,0 3,2 3,3");
  sdy_assert_set(sdy_offending_ducks(pond, on_cross), "2,0");
  g_assert_false(is_solved_by(pond, "1,3 2,0 3,2"));
  g_assert_true(is_solved_by(solvable, "1,3 2,0 3,2"));
  g_assert_true(is_solved_by(solvable, "1,3 2,0 3,2 0,1"));
  g_assert_false(is_solved_by(solvable, "0,2 1,0 2,3 3,1"));
}

static void
test_open_water(void)
{
  g_autoptr(SdyPond) bare = sdy_test_pond(OPEN_WATER, 1);
  g_autoptr(SdyPond) island = sdy_test_pond("~A~~/~~~~/~~~~/~~~~", 1);
  g_autoptr(SdyPosition) position = sdy_test_position("0,0");

  g_assert_true(is_solved_by(bare, "0,2 1,0 2,3 3,1"));
  g_assert_false(is_solved_by(island, "0,2 1,0 2,3 3,1"));
  g_assert_true(is_solved_by(island, "0,1 1,3 2,0 3,2"));
  sdy_assert_set(sdy_open_squares(bare, position), "1,2 1,3 2,1 2,2 2,3 3,1 3,2 3,3");
}

/* No count has a hole, but the referee still reports the lines as the player sees them. */
static void
test_duck_on_a_hole(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond("~#~~/~~~~/~~~~/~~~~", 1);
  g_autoptr(SdyPosition) position = sdy_test_position("0,1 1,3 2,0 3,2");
  g_autoptr(GArray) breaks = sdy_rule_breaks(pond, position);

  g_assert_cmpuint(breaks->len, ==, 0);
  sdy_assert_set(sdy_offending_ducks(pond, position), "0,1");
  g_assert_false(sdy_is_solved(pond, position));
}

static void
test_small_patches(void)
{
  g_autoptr(SdyPond) boxes = sdy_test_pond_of_kind(BOXES, 2, 1, "", "");
  g_autoptr(SdyPond) strip = sdy_test_pond_of_kind("AAAAA/~~~~~/~~~~~/~~~~~/~~~~~", 2, 1, "", "");
  g_autoptr(SdyPosition) one = sdy_test_position("0,0");
  g_autoptr(SdyPosition) two = sdy_test_position("0,0 0,4");
  g_autoptr(GArray) breaks = sdy_rule_breaks(strip, two);
  const SdyRuleBreak *last = &g_array_index(breaks, SdyRuleBreak, breaks->len - 1);

  g_assert_true(is_solved_by(boxes, BOXES_SOLUTION));
  sdy_assert_set(sdy_ruled_out(strip, one), "0,1 0,2 0,3 0,4 1,0 1,1");
  sdy_assert_set(sdy_offending_ducks(strip, two), "0,0 0,4");
  g_assert_true(last->unit.kind == SDY_UNIT_PATCH && last->too_many);
}

static void
test_as_drawn(void)
{
  g_autoptr(SdyPond) pond =
      sdy_test_pond_of_kind("A~~B./~~~~./~~~~./~~~~./~~~~.", 2, 1, "4,0", "0,3");
  g_autoptr(SdyPond) drawn = sdy_pond_as_drawn(pond, NULL);
  g_autoptr(SdyPond) expected =
      sdy_test_pond_of_kind("A~~../~~~~./~~~~./~~~~./~~~~.", 2, 1, "4,0", "0,3");

  g_assert_true(sdy_pond_equal(drawn, expected));
}

static void
assert_kinds(SdyPond *changed, int patch_ducks, const char *ducks, const char *crosses)
{
  g_autoptr(SdyPond) pond = changed;

  g_assert_true(sdy_pond_has_water(pond));
  g_assert_cmpint(sdy_pond_get_patch_ducks(pond), ==, patch_ducks);
  sdy_assert_set(sdy_pond_get_givens(pond)->ducks, ducks);
  sdy_assert_set(sdy_pond_get_givens(pond)->crosses, crosses);
}

static void
test_changes_keep_the_kinds(void)
{
  g_autoptr(SdyPond) pond = make_pond_of_all_kinds();
  g_autoptr(SdyPond) water = sdy_test_pond(OPEN_WATER, 1);
  const SdySquareSet corner = sdy_test_set("4,4");

  assert_kinds(sdy_pond_with_ducks(pond, 3), 1, "0,1 4,4", "3,0");
  assert_kinds(sdy_pond_with_ducks(water, 3), 3, "", "");
  assert_kinds(sdy_pond_with_paint(pond, &corner, 'Q'), 1, "0,1 4,4", "3,0");
  assert_kinds(sdy_pond_with_paint(pond, &corner, SDY_HOLE), 1, "0,1", "3,0");
  assert_kinds(sdy_pond_reletter(pond), 1, "0,1 4,4", "3,0");
  assert_kinds(sdy_pond_resize(pond, 4), 1, "0,1", "3,0");
  assert_kinds(sdy_pond_resize(pond, 9), 1, "0,1 4,4", "3,0");
  assert_kinds(sdy_pond_transform(pond, SDY_SYMMETRY_TRANSPOSE), 1, "1,0 4,4", "0,3");
}

/* The second pond's symbols are the same every way round, so only its givens tell. */
static void
test_canonical(void)
{
  SdyPond *ponds[] = { make_pond_of_all_kinds(),
                       sdy_test_pond_of_kind(OPEN_WATER, 1, 1, "0,1", "2,2") };

  for (gsize i = 0; i < G_N_ELEMENTS(ponds); i++) {
    g_autoptr(SdyPond) pond = ponds[i];
    g_autoptr(SdyPond) canonical = sdy_pond_canonical(pond);
    int n_equal = 0;

    for (SdySymmetry symmetry = 0; symmetry < SDY_SYMMETRY_COUNT; symmetry++) {
      g_autoptr(SdyPond) turned = sdy_pond_transform(pond, symmetry);
      g_autoptr(SdyPond) lettered = sdy_pond_reletter(turned);
      g_autoptr(SdyPond) other = sdy_pond_canonical(turned);

      g_assert_true(sdy_pond_equal(other, canonical));
      n_equal += sdy_pond_equal(lettered, canonical);
    }
    g_assert_cmpint(n_equal, ==, 1);
  }
}

/* Stored progress is keyed by the digests of these texts. */
static void
test_fingerprints(void)
{
  static const struct {
    const char *rows;
    int patch_ducks;
    const char *ducks, *crosses, *text;
  } cases[] = {
    { PUDDLE, 2, "", "", "2:ABBCABBCABBDADDD" },
    { PUDDLE, 1, "", "", "2/1:ABBCABBCABBDADDD" },
    { PUDDLE, 2, "0,1", "", "2:ABBCABBCABBDADDD:-o--------------" },
    { PUDDLE, 2, "", "0,1", "2:ABBCABBCABBDADDD:-x--------------" },
    { "~ZZ#/~~~~/~~~~/~~~Y", 1, "3,3", "0,0", "2/1:~AA#~~~~~~~~~~~B:x--------------o" },
  };
  g_autoptr(SdyPond) classic = sdy_test_pond(PUDDLE, 2);

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SdyPond) pond = sdy_test_pond_of_kind(cases[i].rows, 2, cases[i].patch_ducks,
                                                    cases[i].ducks, cases[i].crosses);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, cases[i].text, -1);
    const SdyFingerprint fingerprint = sdy_pond_fingerprint(pond);

    digest[sizeof fingerprint.text - 1] = '\0';
    g_assert_cmpstr(fingerprint.text, ==, digest);
    g_assert_cmpint(sdy_pond_equal(pond, classic), ==, i == 0);
  }
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/kinds/finished", test_finished);
  g_test_add_func("/kinds/counts", test_counts);
  g_test_add_func("/kinds/givens-come-first", test_givens_come_first);
  g_test_add_func("/kinds/head-start", test_head_start);
  g_test_add_func("/kinds/open-water", test_open_water);
  g_test_add_func("/kinds/duck-on-a-hole", test_duck_on_a_hole);
  g_test_add_func("/kinds/small-patches", test_small_patches);
  g_test_add_func("/kinds/as-drawn", test_as_drawn);
  g_test_add_func("/kinds/changes-keep-the-kinds", test_changes_keep_the_kinds);
  g_test_add_func("/kinds/canonical", test_canonical);
  g_test_add_func("/kinds/fingerprints", test_fingerprints);
  return g_test_run();
}
