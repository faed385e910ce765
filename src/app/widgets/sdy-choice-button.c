#include "sdy-choice-button.h"

#include "sdy-parts.h"

struct _SdyChoiceButton {
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE(SdyChoiceButton, sdy_choice_button, GTK_TYPE_BUTTON)

enum {
  PROP_ACTIVE = 1
};

static void
sdy_choice_button_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkWidget *widget = GTK_WIDGET(object);

  if (g_value_get_boolean(value))
    gtk_widget_set_state_flags(widget, GTK_STATE_FLAG_CHECKED, FALSE);
  else
    gtk_widget_unset_state_flags(widget, GTK_STATE_FLAG_CHECKED);
  sdy_set_accessible_chosen(widget, g_value_get_boolean(value));
}

static void
sdy_choice_button_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(
      value, (gtk_widget_get_state_flags(GTK_WIDGET(object)) & GTK_STATE_FLAG_CHECKED) != 0);
}

static void
sdy_choice_button_class_init(SdyChoiceButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->set_property = sdy_choice_button_set_property;
  object_class->get_property = sdy_choice_button_get_property;
  g_object_class_install_property(
      object_class, PROP_ACTIVE,
      g_param_spec_boolean("active", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_CONSTRUCT));
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_RADIO);
}

static void
sdy_choice_button_init(SdyChoiceButton *self)
{
}

GtkWidget *
sdy_choice_button_new(GtkWidget *child, const char *name)
{
  GtkWidget *self = g_object_new(SDY_TYPE_CHOICE_BUTTON, "child", child, NULL);

  sdy_set_accessible_name(self, name);
  return self;
}
