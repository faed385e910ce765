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

static char *
say_time_taken(SdyGame *game)
{
  g_autofree char *time = sdy_say_time(sdy_game_get_milliseconds(game));
  const guint hints = sdy_game_get_hints(game);

  if (hints == 0)
    /* Translators: %s is a time such as 1:42. */
    return g_strdup_printf(_("Solved in %s with no hints."), time);
  return g_strdup_printf(
      ngettext("Solved in %s with %u hint.", "Solved in %s with %u hints.", hints), time, hints);
}

static char *
say_against_best(SdyGame *game, const SdySolve *best)
{
  const gboolean helped = sdy_game_get_hints(game) > 0;
  g_autofree char *time = sdy_say_time(best->milliseconds);

  if (best->helped && !helped)
    return g_strdup(_("That is your first time without help."));
  if (best->helped == helped && sdy_game_get_milliseconds(game) < best->milliseconds)
    /* Translators: %s is the old best time. */
    return g_strdup_printf(_("A new best! It was %s."), time);
  return g_strdup_printf(_("Your best is %s."), time);
}

void
sdy_win_card_show(SdyWinCard *self, SdyGame *game, const SdySolve *best, const char *next_label)
{
  g_autofree char *taken = say_time_taken(game);
  g_autofree char *against = best != NULL ? say_against_best(game, best) : NULL;
  g_autofree char *text = g_strjoin("\n", taken, against, NULL);
  g_autofree char *spoken = g_strjoin(" ", sdy_say_solved(), taken, against, NULL);

  gtk_label_set_label(self->title, sdy_say_solved());
  gtk_label_set_label(self->text, text);
  gtk_button_set_label(self->next, next_label);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(self->next));
  sdy_announce(GTK_WIDGET(self), spoken);
}

char *
sdy_say_result(SdyGame *game)
{
  g_autofree char *size = sdy_say_size(sdy_game_get_pond(game));
  g_autofree char *taken = say_time_taken(game);

  return g_strdup_printf("🐥 SoDuckYou · %s · %s\n%s\n",
                         sdy_level_get_name(sdy_game_get_level(game)), size, taken);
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
