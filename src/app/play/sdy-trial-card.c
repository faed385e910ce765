#include "sdy-trial-card.h"

#include "sdy-ui.h"

#include <glib/gi18n.h>

struct _SdyTrialCard {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkWidget *refute;
};

G_DEFINE_FINAL_TYPE(SdyTrialCard, sdy_trial_card, GTK_TYPE_BOX)

void
sdy_trial_card_update(SdyTrialCard *self, const SdyMarkings *markings)
{
  const int depth = sdy_markings_get_trial_depth(markings);
  const int before =
      depth > 0 ? sdy_position_get_n_ducks(markings->before_trial->position) -
                      sdy_position_get_n_ducks(sdy_markings_get_settled(markings)->position)
                : 0;

  gtk_widget_set_visible(GTK_WIDGET(self), depth > 0);
  if (depth == 0)
    return;

  /* Translators: %d counts the trials that are open, one inside the other. */
  g_autofree char *title =
      depth > 1 ? g_strdup_printf(_("Trying, %d Deep"), depth) : g_strdup(_("Trying"));
  /* Translators: ends a trial that went wrong. %d is the number on its first duck. */
  g_autofree char *refute = g_strdup_printf(_("Cross Out Duck %d"), MAX(0, before) + 1);
  sdy_set_sentence(self->title, title);
  sdy_set_button_text(self->refute, refute);
}

static void
sdy_trial_card_class_init(SdyTrialCardClass *klass)
{
}

static void
sdy_trial_card_init(SdyTrialCard *self)
{
}

static GtkWidget *
button_new(const char *text, const char *tip, const char *classes, const char *action)
{
  GtkWidget *button = sdy_pill_new(text, classes, action);

  g_object_set(button, "tooltip-text", tip, "hexpand", TRUE, "focus-on-click", FALSE, NULL);
  return button;
}

SdyTrialCard *
sdy_trial_card_new(SdyWindowShape *shape)
{
  SdyTrialCard *self = g_object_new(SDY_TYPE_TRIAL_CARD, NULL);

  sdy_make_card(GTK_BOX(self));
  self->title = sdy_add(self, sdy_paragraph_new("", "card-title trial"));
  sdy_window_shape_hide_when_narrow(shape, self->title);
  sdy_window_shape_hide_when_narrow(
      shape, sdy_add(self, sdy_paragraph_new(
                               _("Place a duck and see what follows. You can take it all back."),
                               "details")));

  GtkWidget *row = sdy_add(self, sdy_row_new(8, NULL));
  sdy_add(row, button_new(_("Take Back"), _("Remove all that this trial added"), "soft",
                          "game.take-back"));
  sdy_add(row,
          button_new(_("Keep"), _("Make the marks of this trial your own"), "soft", "game.keep"));
  self->refute =
      sdy_add(self, button_new("", _("Take the trial back, and cross out its first duck"), "trying",
                               "game.refute"));
  return self;
}
