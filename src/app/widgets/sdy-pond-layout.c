#include "sdy-pond-layout.h"

#include "sdy-ui.h"

enum {
  PANEL_WIDTH = 300,
  SMALLEST_BOARD = 160,
  GAP = 12
};

struct _SdyPondLayout {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(SdyPondLayout, sdy_pond_layout, GTK_TYPE_WIDGET)

static int
smallest(GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure(child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static int
strip_height(GtkWidget *widget)
{
  GtkWidget *strip = gtk_widget_get_next_sibling(gtk_widget_get_first_child(widget));

  return strip != gtk_widget_get_last_child(widget) ? smallest(strip, GTK_ORIENTATION_VERTICAL, -1)
                                                    : 0;
}

static void
sdy_pond_layout_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  const int panel = smallest(gtk_widget_get_last_child(widget), orientation, -1);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? MAX(SMALLEST_BOARD, panel)
                            : SMALLEST_BOARD + strip_height(widget) + panel;
}

static void
place(GtkWidget *child, int x, int y, int width, int height)
{
  width = MAX(width, smallest(child, GTK_ORIENTATION_HORIZONTAL, -1));
  gtk_widget_size_allocate(
      child,
      &(GtkAllocation){ x, y, width,
                        MAX(height, smallest(child, GTK_ORIENTATION_VERTICAL, width)) },
      -1);
}

/* The board, with the strip under it. */
static void
place_board(GtkWidget *widget, int x, int width, int height)
{
  GtkWidget *board = gtk_widget_get_first_child(widget);
  const int strip = strip_height(widget);

  place(board, x, 0, width, height);
  if (strip > 0)
    place(gtk_widget_get_next_sibling(board), x, height, width, strip);
}

static void
sdy_pond_layout_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *panel = gtk_widget_get_last_child(widget);
  const int room = height - strip_height(widget);
  const int panel_width =
      MAX(CLAMP(width / 4, PANEL_WIDTH, 380), smallest(panel, GTK_ORIENTATION_HORIZONTAL, -1));
  const int beside = MIN(room - GAP, width - panel_width - GAP);
  const int above =
      MIN(width - GAP, MIN(room * 2 / 3, room - smallest(panel, GTK_ORIENTATION_VERTICAL, width)));

  if (beside >= above) {
    /* The two are centred as a pair. */
    const int margin = (width - beside - panel_width) / 2;
    const gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;

    place_board(widget, mirrored ? margin + panel_width : margin, beside,
                MIN(room - GAP, beside + GAP));
    place(panel, mirrored ? margin : margin + beside, 0, panel_width, height);
  } else {
    place_board(widget, 0, width - GAP, above);
    place(panel, 0, above + strip_height(widget), width, room - above);
  }
}

static void
sdy_pond_layout_dispose(GObject *object)
{
  sdy_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(sdy_pond_layout_parent_class)->dispose(object);
}

static void
sdy_pond_layout_class_init(SdyPondLayoutClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sdy_pond_layout_dispose;
  GTK_WIDGET_CLASS(klass)->measure = sdy_pond_layout_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = sdy_pond_layout_size_allocate;
}

static void
sdy_pond_layout_init(SdyPondLayout *self)
{
}
