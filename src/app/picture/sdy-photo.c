#include "sdy-photo.h"

#include "sdy-geometry.h"
#include "sdy-texture.h"

#include <glib/gi18n.h>

#define FRAME_WIDTH 7.0F

struct _SdyPhoto {
  GtkWidget parent_instance;
  GdkTexture *pond;
  int size;
  SdySquareSet ringed;
};

G_DEFINE_FINAL_TYPE(SdyPhoto, sdy_photo, GTK_TYPE_WIDGET)

static void
append_ring(GtkSnapshot *snapshot, graphene_rect_t inside, float width, float radius,
            GdkRGBA colour)
{
  GskRoundedRect edge;

  gsk_rounded_rect_init_from_rect(&edge, graphene_rect_inset(&inside, -width, -width), radius);
  gtk_snapshot_append_border(snapshot, &edge, (const float[]){ width, width, width, width },
                             (const GdkRGBA[]){ colour, colour, colour, colour });
}

void
sdy_append_framed_picture(GtkSnapshot *snapshot, GdkTexture *picture, const graphene_rect_t *place)
{
  const gboolean dark = sdy_theme_is_dark(sdy_current_theme());
  graphene_rect_t lower;

  graphene_rect_offset_r(place, 0, 2, &lower);
  append_ring(snapshot, lower, FRAME_WIDTH, FRAME_WIDTH,
              dark ? (GdkRGBA){ 0, 0, 0, 0.22F } : (GdkRGBA){ 0.09F, 0.29F, 0.36F, 0.1F });
  append_ring(snapshot, *place, FRAME_WIDTH, FRAME_WIDTH,
              dark ? (GdkRGBA){ 0.18F, 0.31F, 0.39F, 1 } : (GdkRGBA){ 1, 1, 1, 1 });
  gtk_snapshot_append_texture(snapshot, picture, place);
}

static void
sdy_photo_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  const SdyPhoto *self = SDY_PHOTO(widget);
  const SdyGeometry geometry = sdy_geometry_fit(self->size, gtk_widget_get_width(widget),
                                                gtk_widget_get_height(widget), 1, FALSE);
  const GdkRGBA warning = sdy_colour_to_rgba(sdy_theme_get_inks(SDY_THEME_LIGHT)->warning, 1);
  const float x = (float) geometry.x;
  const float y = (float) geometry.y;
  const float side = (float) geometry.side;
  const float line = CLAMP(side / 14, 1, 3);

  sdy_append_framed_picture(
      snapshot, self->pond,
      &GRAPHENE_RECT_INIT(x, y, side * (float) self->size, side * (float) self->size));
  /* Well inside the square, so that the walls in doubt stay in view. */
  SDY_FOR_EACH_IN_SET (square, &self->ringed) {
    const graphene_rect_t inside =
        GRAPHENE_RECT_INIT(x + ((float) square.col + 0.3F) * side,
                           y + ((float) square.row + 0.3F) * side, 0.4F * side, 0.4F * side);

    append_ring(snapshot, inside, 1.6F * line, 0.2F * side + 1.6F * line, (GdkRGBA){ 1, 1, 1, 1 });
    append_ring(snapshot, inside, line, 0.2F * side + line, warning);
  }
}

void
sdy_photo_ring_squares(SdyPhoto *self, const SdySquareSet *squares)
{
  if (sdy_set_equal(squares, &self->ringed))
    return;

  self->ringed = *squares;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
sdy_photo_finalize(GObject *object)
{
  g_object_unref(SDY_PHOTO(object)->pond);
  G_OBJECT_CLASS(sdy_photo_parent_class)->finalize(object);
}

static void
sdy_photo_class_init(SdyPhotoClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_photo_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = sdy_photo_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sdy_photo_init(SdyPhoto *self)
{
  sdy_watch_theme(self, G_CALLBACK(gtk_widget_queue_draw));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("The pond in your picture"), -1);
}

SdyPhoto *
sdy_photo_new(GdkTexture *pond, int size)
{
  SdyPhoto *self = g_object_new(SDY_TYPE_PHOTO, NULL);

  self->pond = g_object_ref(pond);
  self->size = size;
  return self;
}
