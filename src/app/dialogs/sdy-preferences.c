#include "sdy-preferences.h"

#include "sdy-form.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

typedef struct {
  const SdyContext *context;

  GtkWidget *button;
} Reset;

static const char *const schemes[] = { "system", "light", "dark" };

static AdwPreferencesGroup *
add_group(GtkWidget *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), group);
  return group;
}

static void
add_switch(AdwPreferencesGroup *group, GSettings *settings, const char *key, const char *title,
           const char *subtitle)
{
  GtkWidget *toggle;

  adw_preferences_group_add(group, sdy_switch_row_new(title, subtitle, &toggle));
  g_settings_bind(settings, key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
}

static void
on_scheme_selected(GtkWidget *row, GParamSpec *pspec, GSettings *settings)
{
  if (sdy_row_get_selected(row) < G_N_ELEMENTS(schemes))
    g_settings_set_string(settings, "color-scheme", schemes[sdy_row_get_selected(row)]);
}

static GtkWidget *
scheme_row_new(GSettings *settings)
{
  g_autofree char *scheme = g_settings_get_string(settings, "color-scheme");
  guint selected = 0;

  for (guint i = 0; i < G_N_ELEMENTS(schemes); i++) {
    if (g_str_equal(scheme, schemes[i]))
      selected = i;
  }

  GtkWidget *row = sdy_combo_row_new(
      _("Style"), (const char *const[]){ _("System"), _("Light"), _("Dark"), NULL }, selected);
  g_signal_connect(row, "notify::selected", G_CALLBACK(on_scheme_selected), settings);
  return row;
}

static void
on_reset_confirmed(gpointer data, const char *choice)
{
  const Reset *reset = data;

  /* First, since a game that is left, or goes on, would save its board again. */
  sdy_navigator_show_pack(reset->context->navigator, NULL);
  sdy_player_reset(reset->context->player);
  g_object_set(reset->button, "label", _("Progress Was Reset"), "sensitive", FALSE, NULL);
}

static void
on_reset_clicked(GtkWidget *button, Reset *reset)
{
  const SdyAlert alert = {
    _("Reset Progress?"),
    _("Solved levels, best times, unfinished boards, your journal and your streak will be forgotten for good. Your own packs stay."),
    NULL,
    { { "cancel", _("_Cancel") }, { "reset", _("_Reset"), SDY_CHOICE_DESTRUCTIVE } }
  };

  sdy_ask(button, &alert, on_reset_confirmed, reset, NULL);
}

static GtkWidget *
reset_button_new(const SdyContext *context)
{
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Reset Progress…"), "halign",
                                   GTK_ALIGN_CENTER, NULL);
  const Reset reset = { context, button };

  gtk_widget_add_css_class(button, "destructive-action");
  gtk_widget_add_css_class(button, "pill");
  g_signal_connect_data(button, "clicked", G_CALLBACK(on_reset_clicked),
                        g_memdup2(&reset, sizeof reset), (GClosureNotify) G_CALLBACK(g_free), 0);
  return button;
}

void
sdy_show_preferences(GtkWidget *parent, const SdyContext *context)
{
  GSettings *settings = context->settings;
  GtkWidget *page = adw_preferences_page_new();
  AdwPreferencesGroup *playing = add_group(page, _("Playing"));
  AdwPreferencesGroup *appearance = add_group(page, _("Appearance"));
  GtkWidget *reset = reset_button_new(context);

  add_switch(playing, settings, "auto-crosses", _("Automatic Crosses"),
             _("Dot the squares that your ducks rule out"));
  add_switch(playing, settings, "show-conflicts", _("Conflict Marks"),
             _("Mark ducks that break a rule"));
  add_switch(playing, settings, "click-cycles", _("Click to Cycle"),
             _("A click goes from cross to duck to empty"));
  add_switch(playing, settings, "show-clock", _("Show the Clock"), "");
  adw_preferences_group_add(appearance, scheme_row_new(settings));
  add_switch(appearance, settings, "show-letters", _("Patch Letters"),
             _("Tell patches apart without their colours"));
  adw_preferences_group_add(add_group(page, ""), reset);
  sdy_dialog_present(sdy_dialog_new(_("Preferences"), page, 480, 640), parent);
}
