#include "sdy-shelf.h"

#include "sdy-ui.h"

enum {
  CARD_WIDTH = 136,
  GAP = 12
};

struct _SdyShelf {
  GtkWidget parent_instance;
  const SdyContext *context;
  SdySide side;
  SdyPack *pack;
  GListModel *levels;
  SdySelection *selection; /* or NULL */
  guint single_row;
  guint first; /* the position of the first child; the others follow in order */
  gboolean stale;
  /* Of the rows whose cards have been measured at that width; 0 for the others. */
  GArray *row_heights;
  int measured_width;
};

typedef struct {
  int columns;
  int pitch_x;
  int usual_height; /* of a row whose names take one line */
  guint begin, end; /* the positions that have a place */
} Grid;

G_DEFINE_FINAL_TYPE(SdyShelf, sdy_shelf, GTK_TYPE_WIDGET)

static int
line_height(GtkWidget *widget)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics(gtk_widget_get_pango_context(widget), NULL, NULL);
  const int height = PANGO_PIXELS_CEIL(pango_font_metrics_get_ascent(metrics) +
                                       pango_font_metrics_get_descent(metrics));

  pango_font_metrics_unref(metrics);
  return height;
}

static Grid
plan(SdyShelf *self, int width)
{
  const int text = line_height(GTK_WIDGET(self));

  Grid grid = { MAX(1, (width + GAP) / (MAX(CARD_WIDTH, 7 * text) + GAP)),
                .end = g_list_model_get_n_items(self->levels) };

  grid.pitch_x = (width + GAP) / grid.columns;
  grid.usual_height = grid.pitch_x - GAP + 2 * text + 4;
  if (self->single_row != G_MAXUINT && grid.end > 0) {
    const guint columns = grid.columns;

    /* The last row reaches back, so that it is full too. */
    grid.begin = MIN(self->single_row / columns * columns, grid.end - MIN(grid.end, columns));
    grid.end = MIN(grid.end, grid.begin + columns);
  }
  return grid;
}

static int
get_row_height(SdyShelf *self, const Grid *grid, guint row)
{
  const int measured = grid->pitch_x == self->measured_width && row < self->row_heights->len
                           ? g_array_index(self->row_heights, int, row)
                           : 0;

  return measured > 0 ? measured : grid->usual_height;
}

static int
get_row_top(SdyShelf *self, const Grid *grid, guint row)
{
  int top = 0;

  for (guint above = 0; above < row; above++)
    top += get_row_height(self, grid, above) + GAP;
  return top;
}

static guint
count_rows(const Grid *grid)
{
  return (grid->end - grid->begin + grid->columns - 1) / grid->columns;
}

/* The first row that ends below `y`, or else the count of rows. */
static guint
find_row(SdyShelf *self, const Grid *grid, int y)
{
  guint row = 0;

  while (row < count_rows(grid) && (y -= get_row_height(self, grid, row) + GAP) >= 0)
    row++;
  return row;
}

static void
sdy_shelf_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = *natural = CARD_WIDTH;
    return;
  }
  if (for_size < 0)
    return;

  const Grid grid = plan(SDY_SHELF(widget), for_size);
  *minimum = *natural = MAX(0, get_row_top(SDY_SHELF(widget), &grid, count_rows(&grid)) - GAP);
}

static void
sdy_shelf_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  SdyShelf *self = SDY_SHELF(widget);
  const Grid grid = plan(self, width);
  const gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
  int index = (int) self->first - (int) grid.begin;

  for (GtkWidget *card = gtk_widget_get_first_child(widget); card != NULL;
       card = gtk_widget_get_next_sibling(card), index++) {
    const int column = mirrored ? grid.columns - 1 - index % grid.columns : index % grid.columns;
    const guint row = MAX(0, index) / grid.columns;
    const int card_width =
        MAX(grid.pitch_x - GAP, sdy_measure_least(card, GTK_ORIENTATION_HORIZONTAL, -1));
    const int least_height = sdy_measure_least(card, GTK_ORIENTATION_VERTICAL, card_width);

    gtk_widget_size_allocate(
        card,
        &(GtkAllocation){ column * grid.pitch_x, get_row_top(self, &grid, row), card_width,
                          MAX(least_height, get_row_height(self, &grid, row)) },
        -1);
  }
}

/* The positions in view. With the focus here, one more row each way gives it somewhere to go. */
static void
find_range(SdyShelf *self, guint *first, guint *end)
{
  GtkWidget *widget = GTK_WIDGET(self);
  GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
  const Grid grid = plan(self, gtk_widget_get_width(widget));
  const int margin = gtk_widget_get_focus_child(widget) != NULL ? grid.usual_height : GAP;
  graphene_point_t top;

  *first = *end = grid.begin;
  if (gtk_widget_get_width(widget) == 0 ||
      !gtk_widget_compute_point(viewport, widget, &GRAPHENE_POINT_INIT(0, 0), &top))
    return;

  const int bottom = (int) top.y + gtk_widget_get_height(viewport) + margin;
  if (bottom <= 0)
    return;

  *first = MIN(grid.end, grid.begin + find_row(self, &grid, (int) top.y - margin) * grid.columns);
  *end = MIN(grid.end, grid.begin + (find_row(self, &grid, bottom) + 1) * grid.columns);
}

static GtkWidget *
card_new(SdyShelf *self)
{
  SdyLevelCard *card = sdy_level_card_new(self->context, self->side, self->pack);

  if (self->selection != NULL)
    sdy_level_card_set_selection(card, self->selection);
  return GTK_WIDGET(card);
}

/* Cards that stay in view are left alone; those that leave it are reused for those that enter. */
static void
show_range(SdyShelf *self, guint first, guint end, guint old_end)
{
  GtkWidget *widget = GTK_WIDGET(self);
  g_autofree GtkWidget **cards = g_new0(GtkWidget *, end - first + 1);
  g_autoptr(GPtrArray) spare = g_ptr_array_new();
  GtkWidget *old = gtk_widget_get_first_child(widget);

  for (guint position = self->first; position < old_end;
       position++, old = gtk_widget_get_next_sibling(old)) {
    if (position >= first && position < end)
      cards[position - first] = old;
    else
      g_ptr_array_add(spare, old);
  }
  for (guint i = 0; i < end - first; i++) {
    g_autoptr(SdyLevel) level = g_list_model_get_item(self->levels, first + i);

    if (cards[i] == NULL) {
      cards[i] = spare->len > 0 ? g_ptr_array_steal_index(spare, spare->len - 1) : card_new(self);
      gtk_widget_insert_after(cards[i], widget, i > 0 ? cards[i - 1] : NULL);
    }
    sdy_level_card_set_level(SDY_LEVEL_CARD(cards[i]), level);
  }
  for (guint i = 0; i < spare->len; i++)
    gtk_widget_unparent(spare->pdata[i]);
  self->first = first;
  self->stale = FALSE;
  gtk_widget_queue_allocate(widget);
}

/* Makes each row in view as tall as its cards need, so that no name is cut. */
static void
measure_rows(SdyShelf *self)
{
  const Grid grid = plan(self, gtk_widget_get_width(GTK_WIDGET(self)));
  GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(self));

  if (self->measured_width != grid.pitch_x)
    g_array_set_size(self->row_heights, 0);
  self->measured_width = grid.pitch_x;
  g_array_set_size(self->row_heights, count_rows(&grid));
  for (guint row = (self->first - grid.begin) / grid.columns; card != NULL; row++) {
    int height = 0;

    for (int column = 0; column < grid.columns && card != NULL;
         column++, card = gtk_widget_get_next_sibling(card))
      height = MAX(height,
                   sdy_measure_least(card, GTK_ORIENTATION_VERTICAL,
                                     MAX(grid.pitch_x - GAP,
                                         sdy_measure_least(card, GTK_ORIENTATION_HORIZONTAL, -1))));
    if (height != get_row_height(self, &grid, row))
      gtk_widget_queue_resize(GTK_WIDGET(self));
    g_array_index(self->row_heights, int, row) = height;
  }
}

/* After the window's layout, when it is known what is in view. New cards get their places in a
 * second pass of the same frame. */
static void
on_layout(SdyShelf *self)
{
  guint old_end = self->first;
  guint first, end;

  for (GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(self)); card != NULL;
       card = gtk_widget_get_next_sibling(card))
    old_end++;
  find_range(self, &first, &end);
  if (self->stale || first != self->first || end != old_end)
    show_range(self, first, end, old_end);
  measure_rows(self);
}

static void
on_levels_changed(SdyShelf *self)
{
  self->stale = TRUE;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void
sdy_shelf_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(sdy_shelf_parent_class)->map(widget);
  g_signal_connect_object(gtk_widget_get_frame_clock(widget), "layout", G_CALLBACK(on_layout),
                          widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
sdy_shelf_unmap(GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func(gtk_widget_get_frame_clock(widget), on_layout, widget);
  GTK_WIDGET_CLASS(sdy_shelf_parent_class)->unmap(widget);
}

static void
sdy_shelf_set_focus_child(GtkWidget *widget, GtkWidget *child)
{
  GTK_WIDGET_CLASS(sdy_shelf_parent_class)->set_focus_child(widget, child);
  gtk_widget_queue_allocate(widget);
}

static void
sdy_shelf_dispose(GObject *object)
{
  SdyShelf *self = SDY_SHELF(object);

  sdy_unparent_children(GTK_WIDGET(self));
  g_clear_pointer(&self->row_heights, g_array_unref);
  g_clear_object(&self->levels);
  g_clear_object(&self->pack);
  g_clear_object(&self->selection);
  G_OBJECT_CLASS(sdy_shelf_parent_class)->dispose(object);
}

static void
sdy_shelf_class_init(SdyShelfClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sdy_shelf_dispose;
  widget_class->get_request_mode = sdy_get_height_for_width;
  widget_class->measure = sdy_shelf_measure;
  widget_class->size_allocate = sdy_shelf_size_allocate;
  widget_class->map = sdy_shelf_map;
  widget_class->unmap = sdy_shelf_unmap;
  widget_class->set_focus_child = sdy_shelf_set_focus_child;
}

static void
sdy_shelf_init(SdyShelf *self)
{
  self->row_heights = g_array_new(FALSE, TRUE, sizeof(int));
  gtk_widget_set_vexpand(GTK_WIDGET(self), FALSE);
}

SdyShelf *
sdy_shelf_new(const SdyContext *context, SdySide side, SdyPack *pack, GListModel *levels)
{
  SdyShelf *self = g_object_new(SDY_TYPE_SHELF, NULL);

  self->context = context;
  self->side = side;
  g_set_object(&self->pack, pack);
  self->levels = g_object_ref(levels);
  g_signal_connect_object(levels, "items-changed", G_CALLBACK(on_levels_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}

void
sdy_shelf_set_selection(SdyShelf *self, SdySelection *selection)
{
  g_set_object(&self->selection, selection);
}

void
sdy_shelf_set_single_row(SdyShelf *self, guint position)
{
  if (self->single_row == position)
    return;

  self->single_row = position;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}
