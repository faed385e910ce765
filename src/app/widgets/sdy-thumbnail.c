#include "sdy-thumbnail.h"

#include "sdy-tiles.h"

struct _SdyThumbnail {
  GtkWidget parent_instance;
  SdyScene scene;
  SdyPond *pond;
  GdkTexture *texture;
  SdyTheme theme; /* of the texture */
};

G_DEFINE_FINAL_TYPE(SdyThumbnail, sdy_thumbnail, GTK_TYPE_WIDGET)

static void
paint(SdyThumbnail *self, int side, int scale)
{
  cairo_t *cr = sdy_texture_begin(side, scale);

  self->theme = sdy_current_theme();
  sdy_paint_pond(cr, &self->scene, self->theme, (double) side / sdy_pond_get_size(self->pond));
  g_clear_object(&self->texture);
  self->texture = sdy_texture_end(cr);
}

static void
sdy_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SdyThumbnail *self = SDY_THUMBNAIL(widget);
  const int side = MIN(gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  const int x = (gtk_widget_get_width(widget) - side) / 2;
  const int y = (gtk_widget_get_height(widget) - side) / 2;
  const int scale = gtk_widget_get_scale_factor(widget);

  if (self->pond == NULL || side <= 0)
    return;

  if (self->texture == NULL || self->theme != sdy_current_theme() ||
      gdk_texture_get_width(self->texture) != side * scale)
    paint(self, side, scale);
  gtk_snapshot_append_texture(
      snapshot, self->texture,
      &GRAPHENE_RECT_INIT((float) x, (float) y, (float) side, (float) side));
}

static void
sdy_thumbnail_finalize(GObject *object)
{
  SdyThumbnail *self = SDY_THUMBNAIL(object);

  sdy_set_pond(&self->pond, NULL);
  g_clear_object(&self->texture);
  G_OBJECT_CLASS(sdy_thumbnail_parent_class)->finalize(object);
}

static void
sdy_thumbnail_class_init(SdyThumbnailClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_thumbnail_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = sdy_thumbnail_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sdy_thumbnail_init(SdyThumbnail *self)
{
  sdy_watch_theme(self, G_CALLBACK(gtk_widget_queue_draw));
}

SdyThumbnail *
sdy_thumbnail_new(void)
{
  return g_object_new(SDY_TYPE_THUMBNAIL, NULL);
}

void
sdy_thumbnail_set_scene(SdyThumbnail *self, const SdyScene *scene)
{
  if (self->pond == scene->pond &&
      memcmp(self->scene.cells, scene->cells, sizeof scene->cells) == 0)
    return;

  sdy_set_pond(&self->pond, scene->pond);
  self->scene = *scene;
  g_clear_object(&self->texture);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
sdy_thumbnail_set_pond(SdyThumbnail *self, const SdyPond *pond, const SdySquareSet *ducks)
{
  SdyScene scene;

  sdy_scene_init(&scene, pond);
  scene.letters = FALSE;
  if (ducks != NULL)
    sdy_scene_mark(&scene, ducks, SDY_CELL_DUCK);
  sdy_thumbnail_set_scene(self, &scene);
}
