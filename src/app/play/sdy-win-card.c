#include "sdy-win-card.h"

#include "sdy-compat.h"
#include "sdy-sentences.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

struct _SdyWinCard {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkLabel *text;
  GtkButton *next;
};

G_DEFINE_FINAL_TYPE(SdyWinCard, sdy_win_card, GTK_TYPE_BOX)

void
sdy_win_card_show(SdyWinCard *self, const SdyResult *result, const char *next_label)
{
  const char *title = result->shown ? _("The solution was shown.") : sdy_say_solved();
  g_autofree char *time = sdy_say_time(result->score.milliseconds);
  g_autofree char *help = sdy_say_help(&result->score);
  g_autofree char *taken = sdy_join_phrases(time, help);
  g_autofree char *against = sdy_say_comparison(result);
  g_autofree char *text = result->shown ? NULL : g_strjoin("\n", taken, against, NULL);
  g_autofree char *spoken = g_strjoin(" ", title, text, NULL);

  gtk_label_set_label(self->title, title);
  sdy_show_text(self->text, text);
  gtk_button_set_label(self->next, next_label);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(self->next));
  sdy_announce(GTK_WIDGET(self), spoken);
}

static void
sdy_win_card_class_init(SdyWinCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              SDY_UI_RESOURCE("play/sdy-win-card.ui"));
  gtk_widget_class_bind_template_child(widget_class, SdyWinCard, title);
  gtk_widget_class_bind_template_child(widget_class, SdyWinCard, text);
  gtk_widget_class_bind_template_child(widget_class, SdyWinCard, next);
}

static void
sdy_win_card_init(SdyWinCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
