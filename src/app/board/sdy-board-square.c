#include "sdy-board-square.h"

struct _SdyBoardSquare {
  GtkWidget parent_instance;
  SdySquare square;
  GdkTexture *texture;
  SdySquareFacts facts;
  char *introduction;
};

G_DEFINE_FINAL_TYPE(SdyBoardSquare, sdy_board_square, GTK_TYPE_WIDGET)

static void
update_name(SdyBoardSquare *self)
{
  g_autofree char *own = sdy_say_square(self->square, &self->facts);
  g_autofree char *name =
      self->introduction != NULL ? g_strjoin("\n", self->introduction, own, NULL) : NULL;

  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 name != NULL ? name : own, -1);
}

void
sdy_board_square_describe(SdyBoardSquare *self, const SdySquareFacts *facts)
{
  if (memcmp(&self->facts, facts, sizeof *facts) == 0)
    return;

  self->facts = *facts;
  update_name(self);
}

void
sdy_board_square_drop_introduction(SdyBoardSquare *self)
{
  if (self->introduction == NULL)
    return;

  g_clear_pointer(&self->introduction, g_free);
  update_name(self);
}

SdyBoardSquare *
sdy_board_square_new_introducing(SdyBoardSquare *like, char *introduction)
{
  SdyBoardSquare *self = sdy_board_square_new(like->square);

  self->facts = like->facts;
  self->introduction = introduction;
  g_set_object(&self->texture, like->texture);
  update_name(self);
  return self;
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
  g_free(SDY_BOARD_SQUARE(object)->introduction);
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
