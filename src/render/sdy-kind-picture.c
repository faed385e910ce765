#include "sdy-kind-picture.h"

#include "sdy-givens.h"
#include "sdy-referee.h"

/* `marks` goes row by row, with "o" for a duck and "x" for a cross. */
static SdySquareSet
find_marks(const char *marks, int size, char mark)
{
  SdySquareSet squares = { 0 };

  SDY_FOR_EACH_SQUARE (square, size) {
    if (marks[sdy_square_index(square, size)] == mark)
      sdy_set_add(&squares, square);
  }
  return squares;
}

static void
put_ducks(SdyScene *scene, const char *marks)
{
  const SdySquareSet ducks = find_marks(marks, sdy_pond_get_size(scene->pond), 'o');

  sdy_scene_put(scene, &ducks, SDY_SIGN_DUCK, SDY_INK_PLAIN);
}

static void
outline_unit(SdyScene *scene, SdyUnit unit, SdyOutlineKind kind)
{
  const SdyCount count = sdy_pond_get_count(scene->pond, unit);

  sdy_scene_outline(scene, &count.squares, kind,
                    (const char[]){ (char) ('0' + count.least), '\0' });
}

/* The givens, and the squares that the given duck rules out. */
static SdyPond *
show_head_start(SdyScene *scene)
{
  const char *marks = "....x"
                      "....."
                      ".o..."
                      "...x."
                      ".....";
  g_autoptr(SdyPond) plain = sdy_pond_new(5, 1,
                                          "AABBB"
                                          "ACCBB"
                                          "ACCDD"
                                          "ACEED"
                                          "AAEED");
  SdyPond *pond = sdy_pond_with_givens(
      plain, &(SdyGivens){ find_marks(marks, 5, 'o'), find_marks(marks, 5, 'x') });
  g_autoptr(SdyPosition) start = sdy_position_new_start(pond);
  const SdySquareSet ruled_out = sdy_ruled_out(pond, start);

  sdy_scene_init(scene, pond, NULL);
  sdy_scene_put(scene, &ruled_out, SDY_SIGN_DOT, SDY_INK_PLAIN);
  return pond;
}

/* Solved, with three ducks in one stretch of water. */
static SdyPond *
show_open_water(SdyScene *scene)
{
  SdyPond *pond = sdy_pond_new(5, 1,
                               "BB~~~"
                               "B~~~~"
                               "~~~~~"
                               "#~~CC"
                               "##~CC");

  sdy_scene_init(scene, pond, NULL);
  put_ducks(scene, "o...."
                   "...o."
                   ".o..."
                   "....o"
                   "..o..");
  return pond;
}

/* Solved, with the counts of one row and one patch. */
static SdyPond *
show_small_patches(SdyScene *scene)
{
  g_autoptr(SdyPond) plain = sdy_pond_new(8, 2,
                                          "AABBBCCD"
                                          "AEEBCCDD"
                                          "EEFFFGGH"
                                          "IEJJGGHH"
                                          "IIJKKLLH"
                                          "MIJJKKLL"
                                          "MMNNOOPL"
                                          "MNNOOPPP");
  SdyPond *pond = sdy_pond_with_patch_ducks(plain, 1);

  sdy_scene_init(scene, pond, NULL);
  put_ducks(scene, ".o.o...."
                   ".....o.o"
                   ".o.o...."
                   ".....o.o"
                   "o.o....."
                   "....o.o."
                   "o.o....."
                   "....o.o.");
  outline_unit(scene, (SdyUnit){ SDY_UNIT_ROW, 1 }, SDY_AS_NEEDS);
  outline_unit(scene, (SdyUnit){ SDY_UNIT_PATCH, sdy_pond_find_patch(pond, 'K') }, SDY_AS_ROOM);

  SdySquareSet both = scene->outlines[0].squares;
  sdy_set_unite(&both, &scene->outlines[1].squares);
  sdy_scene_spotlight(scene, &both);
  return pond;
}

SdyPond *
sdy_scene_init_for_kind(SdyScene *scene, SdyKind kind)
{
  if (kind == SDY_KIND_HEAD_START)
    return show_head_start(scene);
  return kind == SDY_KIND_OPEN_WATER ? show_open_water(scene) : show_small_patches(scene);
}
