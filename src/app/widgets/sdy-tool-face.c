#include "sdy-tool-face.h"

#include "sdy-ui.h"

enum {
  GAP = 6,
  ICON_HEIGHT = 24
};

struct _SdyToolFace {
  GtkWidget parent_instance;
  SdyNameLayout layout;
  GtkWidget *icon;
  GtkWidget *names[SDY_NAME_HIDDEN]; /* the one under the icon is smaller */
};

G_DEFINE_FINAL_TYPE(SdyToolFace, sdy_tool_face, GTK_TYPE_WIDGET)

static int
width_of(GtkWidget *widget)
{
  return sdy_measure_natural(widget, GTK_ORIENTATION_HORIZONTAL, -1);
}

int
sdy_tool_face_get_extra_width(SdyToolFace *self, SdyNameLayout layout)
{
  if (layout == SDY_NAME_BESIDE)
    return width_of(self->names[layout]) + 2 * GAP;
  return layout == SDY_NAME_UNDER ? MAX(0, width_of(self->names[layout]) - width_of(self->icon))
                                  : 0;
}

void
sdy_tool_face_set_name_layout(SdyToolFace *self, SdyNameLayout layout)
{
  if (self->layout == layout)
    return;

  self->layout = layout;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void
sdy_tool_face_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  SdyToolFace *self = SDY_TOOL_FACE(widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = width_of(self->icon);
    *natural = *minimum + sdy_tool_face_get_extra_width(self, SDY_NAME_BESIDE);
  } else {
    *minimum = *natural =
        MAX(ICON_HEIGHT + sdy_measure_natural(self->names[SDY_NAME_UNDER], orientation, -1),
            sdy_measure_natural(self->names[SDY_NAME_BESIDE], orientation, -1));
  }
}

static void
sdy_tool_face_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  SdyToolFace *self = SDY_TOOL_FACE(widget);
  const gboolean fits =
      width >= width_of(self->icon) + sdy_tool_face_get_extra_width(self, self->layout);
  const SdyNameLayout layout = fits ? self->layout : SDY_NAME_HIDDEN;
  GtkAllocation icon = { 0, 0, width, height };
  GtkAllocation name = icon;

  if (layout == SDY_NAME_BESIDE) {
    name.width = width_of(self->names[layout]) + 2 * GAP - 2;
    icon.width = width - name.width;
    if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL)
      icon.x = name.width;
    else
      name.x = icon.width;
  } else if (layout == SDY_NAME_UNDER) {
    icon = (GtkAllocation){ 0, 2, width, ICON_HEIGHT };
    name = (GtkAllocation){ 0, ICON_HEIGHT - 1, width, height - ICON_HEIGHT };
  }
  for (SdyNameLayout other = 0; other < SDY_NAME_HIDDEN; other++)
    gtk_widget_set_child_visible(self->names[other], other == layout);
  gtk_widget_size_allocate(self->icon, &icon, -1);
  if (layout != SDY_NAME_HIDDEN)
    gtk_widget_size_allocate(self->names[layout], &name, -1);
}

static void
sdy_tool_face_dispose(GObject *object)
{
  sdy_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(sdy_tool_face_parent_class)->dispose(object);
}

static void
sdy_tool_face_class_init(SdyToolFaceClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sdy_tool_face_dispose;
  GTK_WIDGET_CLASS(klass)->measure = sdy_tool_face_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = sdy_tool_face_size_allocate;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sdy_tool_face_init(SdyToolFace *self)
{
}

GtkWidget *
sdy_tool_face_new(GtkWidget *icon, const char *name)
{
  SdyToolFace *self = g_object_new(SDY_TYPE_TOOL_FACE, NULL);

  self->icon = sdy_add(self, icon);
  self->names[SDY_NAME_BESIDE] = sdy_add(self, gtk_label_new(name));
  self->names[SDY_NAME_UNDER] =
      sdy_add(self, sdy_with_classes(gtk_label_new(name), "tool-caption"));
  return GTK_WIDGET(self);
}
