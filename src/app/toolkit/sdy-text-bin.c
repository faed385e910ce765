#include "sdy-text-bin.h"

struct _SdyTextBin {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(SdyTextBin, sdy_text_bin, ADW_TYPE_BIN)

static void
sdy_text_bin_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure(gtk_widget_get_first_child(widget), orientation,
                     orientation == GTK_ORIENTATION_HORIZONTAL ? -1 : for_size, minimum, natural,
                     NULL, NULL);
}

static GtkSizeRequestMode
sdy_text_bin_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sdy_text_bin_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate(gtk_widget_get_first_child(widget), width, height, -1, NULL);
}

static void
sdy_text_bin_class_init(SdyTextBinClass *klass)
{
  GTK_WIDGET_CLASS(klass)->get_request_mode = sdy_text_bin_get_request_mode;
  GTK_WIDGET_CLASS(klass)->measure = sdy_text_bin_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = sdy_text_bin_size_allocate;
}

static void
sdy_text_bin_init(SdyTextBin *self)
{
  gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
}

GtkWidget *
sdy_text_bin_new(GtkWidget *child, GtkAlign valign)
{
  return g_object_new(SDY_TYPE_TEXT_BIN, "child", child, "valign", valign, NULL);
}
