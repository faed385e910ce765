#include "sdy-board-square.h"

struct _SdyBoardSquare {
  GtkWidget parent_instance;
  SdySquare square;
  GdkTexture *texture;
  SdySquareFacts facts;
};

G_DEFINE_FINAL_TYPE(SdyBoardSquare, sdy_board_square, GTK_TYPE_WIDGET)

void
sdy_board_square_describe(SdyBoardSquare *self, const SdySquareFacts *facts)
{
  if (memcmp(&self->facts, facts, sizeof *facts) == 0)
    return;

  g_autofree char *label = sdy_say_square(self->square, facts);
  self->facts = *facts;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
sdy_board_square_set_texture(SdyBoardSquare *self, GdkTexture *texture)
{
  if (g_set_object(&self->texture, texture))
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
sdy_board_square_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SdyBoardSquare *self = SDY_BOARD_SQUARE(widget);
  const float side = (float) gtk_widget_get_height(widget);

  if (self->texture != NULL)
    gtk_snapshot_append_texture(snapshot, self->texture, &GRAPHENE_RECT_INIT(0, 0, side, side));
}

static void
sdy_board_square_finalize(GObject *object)
{
  g_clear_object(&SDY_BOARD_SQUARE(object)->texture);
  G_OBJECT_CLASS(sdy_board_square_parent_class)->finalize(object);
}

static void
sdy_board_square_class_init(SdyBoardSquareClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_board_square_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = sdy_board_square_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "square");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
sdy_board_square_init(SdyBoardSquare *self)
{
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}

SdyBoardSquare *
sdy_board_square_new(SdySquare square)
{
  SdyBoardSquare *self = g_object_new(SDY_TYPE_BOARD_SQUARE, NULL);

  self->square = square;
  return self;
}
