#include "sdy-board-square.h"

#include <glib/gi18n.h>

struct _SdyBoardSquare {
  GtkWidget parent_instance;
  SdySquare square;
  GdkTexture *texture;
  char symbol;
  guint marks;
};

G_DEFINE_FINAL_TYPE(SdyBoardSquare, sdy_board_square, GTK_TYPE_WIDGET)

static const struct {
  SdyCellMark mark;
  const char *word;
} words[] = {
  /* Translators: this and the next few are items in a screen reader's description of a square. */
  { SDY_CELL_DUCK, NC_("square", "duck") },
  { SDY_CELL_CROSS, NC_("square", "crossed out") },
  { SDY_CELL_RULED_OUT, NC_("square", "ruled out") },
  { SDY_CELL_CONFLICT, NC_("square", "in conflict") },
  { SDY_CELL_FAINT_DUCK, NC_("square", "a solution has a duck here") },
  { SDY_CELL_HINT_DUCK, NC_("square", "suggested duck") },
  { SDY_CELL_HINT_CROSS, NC_("square", "suggested cross") },
  { SDY_CELL_RIVAL, NC_("square", "solutions differ here") },
  { SDY_CELL_OUTLINED, NC_("square", "highlighted") },
  { SDY_CELL_CHANGED, NC_("square", "just repainted") },
  { SDY_CELL_LOCKED, NC_("square", "locked") },
};

static char *
say_square(SdySquare square, char symbol, guint marks)
{
  g_autoptr(GString) label = g_string_new(NULL);

  if (symbol == SDY_UNPAINTED)
    g_string_printf(label, _("Row %d, column %d, unpainted"), square.row, square.col);
  else
    g_string_printf(label, _("Row %d, column %d, patch %c"), square.row, square.col, symbol);

  if ((marks & (SDY_CELL_DUCK | SDY_CELL_CROSS | SDY_CELL_RULED_OUT)) == 0)
    g_string_append_printf(label, ", %s", C_("square", "empty"));
  for (guint i = 0; i < G_N_ELEMENTS(words); i++) {
    if (marks & words[i].mark)
      g_string_append_printf(label, ", %s", g_dpgettext2(NULL, "square", words[i].word));
  }
  return g_strdup(label->str);
}

void
sdy_board_square_describe(SdyBoardSquare *self, char symbol, guint marks)
{
  marks &= ~(guint) (SDY_CELL_CURSOR | SDY_CELL_VEILED | SDY_CELL_OVERFULL);
  if (self->symbol == symbol && self->marks == marks)
    return;

  g_autofree char *label = say_square(self->square, symbol, marks);
  self->symbol = symbol;
  self->marks = marks;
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
