#include "sdy-design-tiles.h"

#include "sdy-columns.h"
#include "sdy-drawing.h"
#include "sdy-painter.h"
#include "sdy-pen.h"
#include "sdy-picture-tile.h"
#include "sdy-thumbnail.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

static void
paint_page(cairo_t *cr, double turn)
{
  cairo_translate(cr, 36, 62);
  cairo_rotate(cr, turn);
  cairo_translate(cr, -36, -62);
  sdy_pen_rounded_box(cr, 13, 6, 46, 60, 4);
  sdy_pen_set_rgb(cr, 0xffffff, 1);
  cairo_fill_preserve(cr);
  sdy_pen_set_rgb(cr, 0x6f93a1, 1);
  cairo_set_line_width(cr, 1.2);
  cairo_stroke(cr);
}

/* Two pages in a fan, the upper with a duck, a title and a pond. */
static void
draw_booklet(cairo_t *cr, SdyTheme theme, double side, int variant)
{
  g_autoptr(SdyPond) pond = sdy_pond_new(4, 1, "ABBCABBCABBDADDD");
  SdyScene scene;

  cairo_scale(cr, side / 72, side / 72);
  paint_page(cr, -0.16);
  paint_page(cr, 0.24);
  sdy_paint_duck(cr, (SdyDuck){ SDY_POSE_GLAD }, 16, 8, 18);
  sdy_pen_rounded_box(cr, 35, 16, 19, 4, 2);
  sdy_pen_set_rgb(cr, 0x0b6e8a, 1);
  cairo_fill(cr);
  cairo_translate(cr, 19, 27);
  sdy_scene_init(&scene, pond, NULL);
  sdy_paint_pond(cr, &scene, SDY_THEME_LIGHT, 34);
}

static SdyThumbnail *
half_painted_pond_new(void)
{
  g_autoptr(SdyPond) pond = sdy_pond_new(4, 1, "AAB.ACB.CC......");
  SdyThumbnail *picture = sdy_thumbnail_new(SDY_TILE_PICTURE_SIDE);

  sdy_thumbnail_set_pond(picture, pond, NULL, NULL);
  return picture;
}

static SdyThumbnail *
heart_new(void)
{
  g_autoptr(SdyPond) pond = sdy_pond_new(7, 1, "AAAAAAAABBACCABBBCCCCBBBBCCCDBBECCFDDEEEFFDDDEFFF");
  SdyThumbnail *picture = sdy_thumbnail_new(SDY_TILE_PICTURE_SIDE);
  static const SdyRgb shades[] = { 0xcdeaf7, 0xff7d8a, 0xff9ca6, 0xb5dff2, 0xf2626f, 0xdff2fa };
  SdyPatchColours colours = { 0 };

  for (int i = 0; i < (int) G_N_ELEMENTS(shades); i++)
    sdy_patch_colours_set(&colours, sdy_symbol_for_index(i), shades[i]);
  sdy_thumbnail_set_pond(picture, pond, &colours, NULL);
  return picture;
}

GtkWidget *
sdy_design_tiles_new(void)
{
  GtkWidget *tiles = sdy_columns_new(250, 3);

  sdy_picture_tile_set_words(
      sdy_add(tiles, sdy_picture_tile_new(half_painted_pond_new(), "win.new-level")),
      _("Design a New Level"), _("Paint a pond of your own"));
  sdy_picture_tile_set_words(sdy_add(tiles, sdy_picture_tile_new(heart_new(), "win.new-picture")),
                             _("Draw a Picture Pond"), _("Turn a drawing into a puzzle"));
  sdy_picture_tile_set_words(
      sdy_add(tiles, sdy_picture_tile_new(sdy_drawing_new(SDY_TILE_PICTURE_SIDE, draw_booklet, 0),
                                          "win.print-batch")),
      _("Print a Booklet"), _("New ponds from easy to hard, with answers"));
  return tiles;
}
