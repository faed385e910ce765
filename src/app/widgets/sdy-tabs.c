#include "sdy-tabs.h"

#include "sdy-choice-button.h"
#include "sdy-compat.h"
#include "sdy-ui.h"
#include <glib/gi18n.h>

struct _SdyTabs {
  GtkBox parent_instance;
  GPtrArray *buttons;
  int chosen;
};

G_DEFINE_FINAL_TYPE(SdyTabs, sdy_tabs, GTK_TYPE_BOX)

void
sdy_tabs_choose(SdyTabs *self, int index)
{
  if (index == self->chosen)
    return;

  g_object_set(self->buttons->pdata[self->chosen], "active", FALSE, NULL);
  g_object_set(self->buttons->pdata[index], "active", TRUE, NULL);
  self->chosen = index;
  g_signal_emit_by_name(self, "changed");
}

static void
on_clicked(SdyTabs *self, GtkWidget *button)
{
  g_autofree char *title = sdy_dup_shown_text(button);
  guint index = 0;

  g_ptr_array_find(self->buttons, button, &index);
  sdy_tabs_choose(self, (int) index);
  sdy_announce(button, title);
}

void
sdy_tabs_add(SdyTabs *self, const char *title, const char *icon)
{
  GtkWidget *face = sdy_column_new(1, NULL);
  GtkWidget *button = sdy_choice_button_new(face, title);

  g_object_set(button, "active", self->buttons->len == 0, NULL);
  gtk_widget_set_visible(sdy_add(face, sdy_icon_new(icon)), FALSE);
  sdy_add(face, sdy_label_new(title, NULL));
  gtk_widget_set_valign(face, GTK_ALIGN_CENTER);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
  g_ptr_array_add(self->buttons, sdy_add(self, button));
}

int
sdy_tabs_get_chosen(SdyTabs *self)
{
  return self->chosen;
}

void
sdy_tabs_focus_chosen(SdyTabs *self)
{
  gtk_widget_grab_focus(self->buttons->pdata[self->chosen]);
}

void
sdy_tabs_set_bar(SdyTabs *self, gboolean bar)
{
  gtk_box_set_homogeneous(GTK_BOX(self), bar);
  sdy_set_css_class(GTK_WIDGET(self), "bar", bar);
  for (guint i = 0; i < self->buttons->len; i++)
    gtk_widget_set_visible(
        gtk_widget_get_first_child(gtk_button_get_child(self->buttons->pdata[i])), bar);
}

static void
sdy_tabs_finalize(GObject *object)
{
  g_ptr_array_unref(SDY_TABS(object)->buttons);
  G_OBJECT_CLASS(sdy_tabs_parent_class)->finalize(object);
}

static void
sdy_tabs_class_init(SdyTabsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_tabs_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "pagetabs");
  sdy_add_plain_signals(SDY_TYPE_TABS, "changed");
}

static void
sdy_tabs_init(SdyTabs *self)
{
  self->buttons = g_ptr_array_new();
  gtk_box_set_spacing(GTK_BOX(self), 4);
}

SdyTabs *
sdy_duck_tabs_new(void)
{
  SdyTabs *self = g_object_new(SDY_TYPE_TABS, "halign", GTK_ALIGN_CENTER, NULL);

  sdy_tabs_add(self, _("One Duck"), NULL);
  sdy_tabs_add(self, _("Two Ducks"), NULL);
  return self;
}
