#include "sdy-sight-shapes.h"
#include "sdy-test.h"

static void
test_known_shapes(void)
{
  g_autoptr(SdySightShape) small_l = sdy_sight_shape_new(3, SDY_SYMMETRY_IDENTITY);
  g_autoptr(SdySightShape) block = sdy_sight_shape_new(11, SDY_SYMMETRY_IDENTITY);

  sdy_assert_set(*sdy_position_get_duck_set(small_l->forced), "2,3");
  sdy_assert_set(*sdy_position_get_crosses(small_l->forced),
                 "1,0 1,2 1,3 1,4 2,0 2,2 2,4 3,2 3,3 3,4");
  sdy_assert_set(sdy_position_get_notes(small_l->forced)->squares, "1,1 2,1");
  g_assert_cmpuint(block->ways->len, ==, 16);
  sdy_assert_set(*sdy_position_get_crosses(block->forced), "2,2");
  g_assert_cmpint(sdy_position_get_notes(block->forced)->most, ==, SDY_NO_LIMIT);
}

/* Its words and its drills rely on these. */
static void
test_every_turn(void)
{
  for (guint i = 0; i < SDY_N_SIGHT_SHAPES * SDY_SYMMETRY_COUNT; i++) {
    const SdySymmetry turn = i % SDY_SYMMETRY_COUNT;
    g_autoptr(SdySightShape) upright =
        sdy_sight_shape_new(i / SDY_SYMMETRY_COUNT, SDY_SYMMETRY_IDENTITY);
    g_autoptr(SdySightShape) shape = sdy_sight_shape_new(i / SDY_SYMMETRY_COUNT, turn);
    const SdySquareSet crosses = sdy_set_transform(sdy_position_get_crosses(upright->forced),
                                                   sdy_pond_get_size(shape->pond), turn);

    g_assert_false(sdy_set_is_empty(&crosses));
    g_assert_true(sdy_set_equal(&crosses, sdy_position_get_crosses(shape->forced)));
    g_assert_cmpint(sdy_position_get_n_notes(shape->forced) > 0, ==, shape->ways->len > 1);
    SDY_FOR_EACH_NOTE (note, shape->forced) {
      for (guint way = 0; way < shape->ways->len; way++)
        g_assert_true(
            sdy_count_is_met_by(note, sdy_position_get_duck_set(shape->ways->pdata[way])));
    }
  }
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/sight-shapes/known", test_known_shapes);
  g_test_add_func("/sight-shapes/every-turn", test_every_turn);
  return g_test_run();
}
