#include "sdy-picture-view.h"

#include "sdy-corners-view.h"
#include "sdy-reading-view.h"
#include "sdy-ui.h"

struct _SdyPictureView {
  AdwBin parent_instance;
  GtkStack *stack;
  GtkWidget *reading; /* NULL when no pond was found */
  GtkWidget *corners;
};

G_DEFINE_FINAL_TYPE(SdyPictureView, sdy_picture_view, ADW_TYPE_BIN)

static void
show(SdyPictureView *self, GtkWidget *view)
{
  gtk_stack_set_visible_child(self->stack, view);
  gtk_widget_grab_focus(view);
}

static void
show_corners(SdyPictureView *self)
{
  show(self, self->corners);
}

gboolean
sdy_picture_view_go_back(SdyPictureView *self)
{
  if (self->reading == NULL || gtk_stack_get_visible_child(self->stack) == self->reading)
    return FALSE;

  show(self, self->reading);
  return TRUE;
}

static gboolean
sdy_picture_view_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(gtk_stack_get_visible_child(SDY_PICTURE_VIEW(widget)->stack));
}

static void
sdy_picture_view_class_init(SdyPictureViewClass *klass)
{
  GTK_WIDGET_CLASS(klass)->focus = sdy_focus_children;
  GTK_WIDGET_CLASS(klass)->grab_focus = sdy_picture_view_grab_focus;
  sdy_install_actions(GTK_WIDGET_CLASS(klass),
                      (const SdyAction[]){ SDY_ACTION("page.corners", show_corners), { NULL } });
}

static void
sdy_picture_view_init(SdyPictureView *self)
{
}

SdyPictureView *
sdy_picture_view_new(const SdyContext *context, const SdyTakenPicture *picture)
{
  SdyPictureView *self = g_object_new(SDY_TYPE_PICTURE_VIEW, NULL);
  GtkWidget *column = sdy_column_new(0, NULL);
  AdwWindowTitle *title = NULL;

  sdy_add(column, sdy_page_header_new(&title));
  adw_window_title_set_title(title, picture->name);
  self->stack = sdy_add(column, g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous",
                                             FALSE, "vexpand", TRUE, NULL));
  if (picture->import != NULL) {
    self->reading = sdy_reading_view_new(context, picture, title);
    gtk_stack_add_child(self->stack, self->reading);
  }
  self->corners = sdy_corners_view_new(context, picture);
  gtk_stack_add_child(self->stack, self->corners);
  adw_bin_set_child(ADW_BIN(self), column);
  return self;
}
