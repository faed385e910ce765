#include "sdy-duck-row.h"

#include "sdy-duck.h"
#include "sdy-tiles.h"

/* Past this many, each duck in the row stands for several. */
enum {
  MOST_DUCKS = 14,
  DUCK_SIDE = 28
};

struct _SdyDuckRow {
  GtkWidget parent_instance;
  int slots;
  int filled;
};

G_DEFINE_FINAL_TYPE(SdyDuckRow, sdy_duck_row, GTK_TYPE_WIDGET)

static GdkTexture *
paint_duck(int side, int scale, double alpha)
{
  cairo_t *cr = sdy_texture_begin(side, scale);

  sdy_paint_duck(cr, SDY_THEME_LIGHT, 0, 0, side, alpha);
  return sdy_texture_end(cr);
}

static void
sdy_duck_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SdyDuckRow *self = SDY_DUCK_ROW(widget);
  const int side = CLAMP(gtk_widget_get_width(widget) / MAX(1, self->slots), 1, DUCK_SIDE);
  const int top = (DUCK_SIDE - side) / 2;
  g_autoptr(GdkTexture) placed = paint_duck(side, gtk_widget_get_scale_factor(widget), 1);
  g_autoptr(GdkTexture) waiting = paint_duck(side, gtk_widget_get_scale_factor(widget), 0.2);

  for (int i = 0; i < self->slots; i++)
    gtk_snapshot_append_texture(
        snapshot, i < self->filled ? placed : waiting,
        &GRAPHENE_RECT_INIT((float) (i * side), (float) top, (float) side, (float) side));
}

static void
sdy_duck_row_class_init(SdyDuckRowClass *klass)
{
  GTK_WIDGET_CLASS(klass)->snapshot = sdy_duck_row_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sdy_duck_row_init(SdyDuckRow *self)
{
  gtk_widget_set_size_request(GTK_WIDGET(self), -1, DUCK_SIDE);
}

void
sdy_duck_row_set(SdyDuckRow *self, int placed, int needed)
{
  const int slots = MIN(needed, MOST_DUCKS);
  const int filled = MAX(MIN(placed, 1), placed * slots / needed);

  if (slots == self->slots && filled == self->filled)
    return;

  self->slots = slots;
  self->filled = filled;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
