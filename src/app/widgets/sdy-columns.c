#include "sdy-columns.h"

#include "sdy-ui.h"

enum {
  GAP = 12
};

struct _SdyColumns {
  GtkWidget parent_instance;
  int least_width;
  int most_columns;
  double first_share;
  gboolean full_rows;
};

G_DEFINE_FINAL_TYPE(SdyColumns, sdy_columns, GTK_TYPE_WIDGET)

static GtkWidget *
skip_hidden(GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout(child))
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static GtkWidget *
next_shown(GtkWidget *child)
{
  return skip_hidden(gtk_widget_get_next_sibling(child));
}

static int
widest_minimum(GtkWidget *widget)
{
  int widest = 0;

  for (GtkWidget *child = skip_hidden(gtk_widget_get_first_child(widget)); child != NULL;
       child = next_shown(child))
    widest = MAX(widest, sdy_measure_least(child, GTK_ORIENTATION_HORIZONTAL, -1));
  return widest;
}

static int
count_columns(SdyColumns *self, int width)
{
  const int least = MAX(sdy_scale_with_text(GTK_WIDGET(self), self->least_width),
                        widest_minimum(GTK_WIDGET(self)));
  int columns = CLAMP((width + GAP) / (least + GAP), 1, self->most_columns);

  while (self->full_rows && self->most_columns % columns != 0)
    columns--;
  return columns;
}

/* Where a column starts; one past the last gives the width and a gap. */
static int
get_start(SdyColumns *self, int width, int columns, int column)
{
  if (columns == 2 && column == 1 && self->first_share > 0) {
    GtkWidget *second = next_shown(skip_hidden(gtk_widget_get_first_child(GTK_WIDGET(self))));
    const int least =
        second != NULL ? sdy_measure_least(second, GTK_ORIENTATION_HORIZONTAL, -1) : 0;

    return MIN((int) ((width + GAP) * self->first_share), width - least);
  }
  return (width + GAP) * column / columns;
}

/* Returns the height. It only measures unless `allocating`. */
static int
lay_out(SdyColumns *self, int width, gboolean allocating)
{
  const int columns = count_columns(self, width);
  const gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
  GtkWidget *first = skip_hidden(gtk_widget_get_first_child(GTK_WIDGET(self)));
  int y = 0;

  while (first != NULL) {
    GtkWidget *child = first;
    int height = 0;

    for (int pass = 0; pass < (allocating ? 2 : 1); pass++) {
      child = first;
      for (int column = 0; column < columns && child != NULL; column++, child = next_shown(child)) {
        const int x = get_start(self, width, columns, column);
        const int own = get_start(self, width, columns, column + 1) - GAP - x;

        if (pass == 0)
          height = MAX(height, sdy_measure_natural(child, GTK_ORIENTATION_VERTICAL, own));
        else
          gtk_widget_size_allocate(
              child, &(GtkAllocation){ mirrored ? width - x - own : x, y, own, height }, -1);
      }
    }
    first = child;
    y += height + GAP;
  }
  return MAX(0, y - GAP);
}

static void
sdy_columns_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  SdyColumns *self = SDY_COLUMNS(widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = widest_minimum(widget);
    *natural = MAX(*minimum, self->least_width);
  } else if (for_size >= 0) {
    *minimum = *natural = lay_out(self, MAX(for_size, widest_minimum(widget)), FALSE);
  }
}

static void
sdy_columns_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  lay_out(SDY_COLUMNS(widget), width, TRUE);
}

static void
sdy_columns_dispose(GObject *object)
{
  sdy_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(sdy_columns_parent_class)->dispose(object);
}

static void
sdy_columns_class_init(SdyColumnsClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sdy_columns_dispose;
  GTK_WIDGET_CLASS(klass)->get_request_mode = sdy_get_height_for_width;
  GTK_WIDGET_CLASS(klass)->measure = sdy_columns_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = sdy_columns_size_allocate;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sdy_columns_init(SdyColumns *self)
{
}

GtkWidget *
sdy_columns_new(int least_width, int most_columns)
{
  SdyColumns *self = g_object_new(SDY_TYPE_COLUMNS, NULL);

  self->least_width = least_width;
  self->most_columns = most_columns;
  return GTK_WIDGET(self);
}

void
sdy_columns_set_first_share(SdyColumns *self, double share)
{
  self->first_share = share;
}

void
sdy_columns_keep_rows_full(SdyColumns *self)
{
  self->full_rows = TRUE;
}
