#include "sdy-tool-strip.h"

#include "sdy-tool-face.h"
#include "sdy-ui.h"

enum {
  GAP = 2,
  MOST_SPARE = 24
};

struct _SdyToolStrip {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(SdyToolStrip, sdy_tool_strip, GTK_TYPE_WIDGET)

GtkWidget *
sdy_tool_button_new(GType type, GtkWidget *icon, const char *name, const char *tip,
                    const char *detailed_action)
{
  GtkWidget *face = sdy_tool_face_new(icon, name);
  GtkWidget *button =
      g_object_new(type, "child", face, "tooltip-text", tip, "focus-on-click", FALSE, NULL);
  const char *under_name = tip != NULL ? strchr(tip, '\n') : NULL;

  if (under_name != NULL)
    sdy_set_accessible_description(button, under_name + 1);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), detailed_action);
  sdy_set_accessible_name(button, name);
  return button;
}

/* NULL for a child with no name to show. */
static SdyToolFace *
get_face(GtkWidget *child)
{
  GtkWidget *face = gtk_widget_get_first_child(child);

  while (face != NULL && !SDY_IS_TOOL_FACE(face))
    face = gtk_widget_get_first_child(face);
  return SDY_TOOL_FACE(face);
}

static int
get_width(GtkWidget *child, SdyNameLayout layout)
{
  SdyToolFace *face = get_face(child);

  return sdy_measure_least(child, GTK_ORIENTATION_HORIZONTAL, -1) +
         (face != NULL ? sdy_tool_face_get_extra_width(face, layout) : 0);
}

/* Sets `count` to the tools that show. */
static int
get_total_width(GtkWidget *widget, SdyNameLayout layout, int *count)
{
  int total = -GAP;

  *count = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child)) {
    if (gtk_widget_should_layout(child)) {
      total += get_width(child, layout) + GAP;
      ++*count;
    }
  }
  return total;
}

static void
sdy_tool_strip_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child)) {
    int least, wanted;

    gtk_widget_measure(child, orientation, -1, &least, &wanted, NULL, NULL);
    if (orientation == GTK_ORIENTATION_VERTICAL) {
      *minimum = *natural = MAX(*minimum, wanted);
    } else if (gtk_widget_should_layout(child)) {
      *minimum += least + (*minimum > 0 ? GAP : 0);
      *natural += MAX(wanted, get_width(child, SDY_NAME_BESIDE)) + (*natural > 0 ? GAP : 0);
    }
  }
}

/* The tools share the spare width, which makes them easier to touch. */
static void
sdy_tool_strip_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  const gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
  SdyNameLayout layout = SDY_NAME_BESIDE;
  int count;

  while (layout < SDY_NAME_HIDDEN && get_total_width(widget, layout, &count) > width)
    layout++;

  const int left = width - get_total_width(widget, layout, &count);
  const int spare = CLAMP(left / MAX(1, count), 0, MOST_SPARE);
  int x = (left - spare * count) / 2;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child)) {
    const int own = get_width(child, layout) + spare;

    if (!gtk_widget_should_layout(child))
      continue;
    if (get_face(child) != NULL)
      sdy_tool_face_set_name_layout(get_face(child), layout);
    gtk_widget_size_allocate(
        child, &(GtkAllocation){ mirrored ? width - x - own : x, 0, own, height }, -1);
    x += own + GAP;
  }
}

static void
sdy_tool_strip_dispose(GObject *object)
{
  sdy_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(sdy_tool_strip_parent_class)->dispose(object);
}

static void
sdy_tool_strip_class_init(SdyToolStripClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sdy_tool_strip_dispose;
  GTK_WIDGET_CLASS(klass)->measure = sdy_tool_strip_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = sdy_tool_strip_size_allocate;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "toolstrip");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void
sdy_tool_strip_init(SdyToolStrip *self)
{
  gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}

GtkWidget *
sdy_tool_strip_new(const char *name)
{
  GtkWidget *self = g_object_new(SDY_TYPE_TOOL_STRIP, NULL);

  sdy_set_accessible_name(self, name);
  return self;
}
