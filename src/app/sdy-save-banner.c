#include "sdy-save-banner.h"

#include "sdy-compat.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

static void
fill(GtkBox *banner)
{
  GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append(GTK_BOX(buttons), g_object_new(GTK_TYPE_BUTTON, "label", _("Try Again"),
                                                "action-name", "win.retry-saving", NULL));
  gtk_box_append(GTK_BOX(buttons), g_object_new(GTK_TYPE_BUTTON, "label", _("Export…"),
                                                "action-name", "win.export-unsaved", NULL));
  gtk_box_append(banner, sdy_paragraph_new("", NULL));
  gtk_box_append(banner, buttons);
}

static void
update(SdyLibrary *library, SdyPack *changed, GtkWidget *banner)
{
  SdyPack *pack = sdy_library_get_failed_pack(library);

  if (pack != NULL) {
    const char *message = sdy_library_get_save_error(library, pack);

    if (gtk_widget_get_first_child(banner) == NULL)
      fill(GTK_BOX(banner));
    if (!gtk_widget_get_visible(banner))
      sdy_announce(banner, message);
    gtk_label_set_label(GTK_LABEL(gtk_widget_get_first_child(banner)), message);
  }
  gtk_widget_set_visible(banner, pack != NULL);
}

GtkWidget *
sdy_save_banner_new(SdyLibrary *library)
{
  GtkWidget *banner = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   6, "visible", FALSE, NULL);

  gtk_widget_add_css_class(banner, "save-banner");
  g_signal_connect_object(library, "save-state-changed", G_CALLBACK(update), banner, 0);
  return banner;
}
