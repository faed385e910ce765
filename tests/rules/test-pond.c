#include "sdy-referee.h"
#include "sdy-room.h"
#include "sdy-shape.h"
#include "sdy-test.h"

static void
test_patches(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond("bb1./bWW./bww./....", 1);

  g_assert_cmpint(sdy_pond_get_patch_count(pond), ==, 4);
  for (int patch = 0; patch < 4; patch++)
    g_assert_cmpint(sdy_pond_get_patch_symbol(pond, patch), ==, "1Wbw"[patch]);
  g_assert_cmpint(sdy_pond_get_patch(pond, (SdySquare){ 2, 1 }), ==, 3);
  g_assert_cmpint(sdy_pond_get_patch(pond, (SdySquare){ 0, 3 }), ==, -1);
  g_assert_cmpint(sdy_pond_find_patch(pond, 'B'), ==, -1);
  g_assert_cmpint(sdy_pond_count_unpainted(pond), ==, 7);
  g_assert_false(sdy_pond_is_finished(pond));
  sdy_assert_set(sdy_pond_get_unit_squares(pond, (SdyUnit){ SDY_UNIT_PATCH, 1 }), "1,1 1,2");
  sdy_assert_set(sdy_pond_get_unit_squares(pond, (SdyUnit){ SDY_UNIT_COLUMN, 1 }),
                 "0,1 1,1 2,1 3,1");
}

static void
test_transform(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyPond) turned = sdy_pond_transform(pond, SDY_SYMMETRY_TURN_RIGHT);
  g_autoptr(SdyPond) back = sdy_pond_transform(turned, SDY_SYMMETRY_TURN_LEFT);
  g_autoptr(SdyPond) lettered = sdy_pond_reletter(turned);
  g_autoptr(SdyPond) grown = sdy_pond_resize(pond, 5);

  g_assert_cmpstr(sdy_pond_get_symbols(turned), ==, "AAAADBBBDBBBDDCC");
  g_assert_cmpstr(sdy_pond_get_symbols(lettered), ==, "AAAABCCCBCCCBBDD");
  g_assert_cmpstr(sdy_pond_get_symbols(grown), ==, "ABBC.ABBC.ABBD.ADDD......");
  g_assert_true(sdy_pond_equal(back, pond));
}

static void
test_canonical(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int size = SDY_MIN_SIZE; size <= SDY_MAX_SIZE; size++) {
    g_autoptr(SdyPond) pond = sdy_test_random_pond(random, size, 1);
    g_autoptr(SdyPond) expected = sdy_pond_canonical(pond);

    for (SdySymmetry symmetry = 0; symmetry < SDY_SYMMETRY_COUNT; symmetry++) {
      g_autoptr(SdyPond) moved = sdy_pond_transform(pond, symmetry);
      g_autoptr(SdyPond) canonical = sdy_pond_canonical(moved);

      g_assert_true(sdy_pond_equal(canonical, expected));
    }
  }
}

static void
test_pieces(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond("ABAA/BABB/CCC./DDDA", 1);
  int pieces[SDY_MAX_PATCHES];

  g_assert_cmpint(sdy_pond_count_pieces(pond, pieces), ==, 2);
  g_assert_cmpmem(pieces, 4 * sizeof(int), ((int[]){ 4, 3, 1, 1 }), 4 * sizeof(int));
  sdy_assert_set(sdy_pond_get_piece(pond, (SdySquare){ 0, 3 }), "0,2 0,3");
}

static void
test_fingerprint(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond("zQQ1/zQQ1/zQQA/zAAA", 1);
  g_autoptr(SdyPond) two = sdy_pond_with_ducks(pond, 2);
  const SdyFingerprint print = sdy_pond_fingerprint(pond);
  const SdyFingerprint print_of_two = sdy_pond_fingerprint(two);

  /* The start of the SHA-256 of "1:ABBCABBCABBDADDD". Stored progress depends on it. */
  g_assert_cmpstr(print.text, ==, "99496e7e3be881b34fd7");
  g_assert_cmpstr(print.text, !=, print_of_two.text);
}

static void
test_holes(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond("#QQ1/zQQ1/zQ#A/zAAA", 1);
  g_autoptr(SdyPond) lettered = sdy_pond_reletter(pond);
  g_autoptr(SdyPond) unpainted = sdy_test_pond(".QQ1/zQQ1/zQ.A/zAAA", 1);
  g_autoptr(SdyPosition) beside = sdy_test_position("1,1");
  g_autoptr(SdyPosition) on_hole = sdy_test_position("0,0 3,1");
  const SdyFingerprint prints[] = { sdy_pond_fingerprint(pond), sdy_pond_fingerprint(lettered),
                                    sdy_pond_fingerprint(unpainted) };

  g_assert_true(sdy_pond_is_finished(pond));
  g_assert_false(sdy_pond_has_split_patch(pond));
  g_assert_cmpint(sdy_pond_get_patch(pond, (SdySquare){ 2, 2 }), ==, -1);
  sdy_assert_set(sdy_pond_get_holes(pond), "0,0 2,2");
  g_assert_cmpstr(sdy_pond_get_symbols(lettered), ==, "#AABCAABCA#DCDDD");
  g_assert_cmpstr(prints[0].text, ==, prints[1].text);
  g_assert_cmpstr(prints[0].text, !=, prints[2].text);
  sdy_assert_set(sdy_ruled_out(pond, beside), "0,1 0,2 1,0 1,2 1,3 2,0 2,1 3,1");
  sdy_assert_set(sdy_open_squares(pond, beside), "0,3 2,3 3,0 3,2 3,3");
  sdy_assert_set(sdy_offending_ducks(pond, on_hole), "0,0");
}

static void
test_position(void)
{
  g_autoptr(SdyPosition) start = sdy_test_position("3,3 0,1 2,2");
  g_autoptr(SdyPosition) crossed =
      sdy_position_with_mark(start, (SdySquare){ 0, 1 }, SDY_MARK_CROSS);
  g_autoptr(SdyPosition) again =
      sdy_position_with_mark(crossed, (SdySquare){ 0, 1 }, SDY_MARK_DUCK);
  const SdySquare order[] = { { 3, 3 }, { 2, 2 }, { 0, 1 } };

  g_assert_cmpint(sdy_position_get_mark(crossed, (SdySquare){ 0, 1 }), ==, SDY_MARK_CROSS);
  g_assert_cmpmem(sdy_position_get_ducks(again), sizeof order, order, sizeof order);
  g_assert_true(sdy_position_equal(again, start));
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/pond/patches", test_patches);
  g_test_add_func("/pond/transform", test_transform);
  g_test_add_func("/pond/canonical", test_canonical);
  g_test_add_func("/pond/pieces", test_pieces);
  g_test_add_func("/pond/fingerprint", test_fingerprint);
  g_test_add_func("/pond/holes", test_holes);
  g_test_add_func("/pond/position", test_position);
  return g_test_run();
}
