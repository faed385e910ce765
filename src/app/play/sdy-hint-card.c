#include "sdy-hint-card.h"

#include "sdy-compat.h"
#include "sdy-step-scene.h"
#include "sdy-step-sentences.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

struct _SdyHintCard {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkLabel *text;
  GtkWidget *button;
};

typedef struct {
  const char *title;
  char *text;
  const char *button;
} Words;

G_DEFINE_FINAL_TYPE(SdyHintCard, sdy_hint_card, GTK_TYPE_BOX)

static const char *
say_apply(const SdyStep *step)
{
  const int ducks = sdy_set_count(&step->ducks);

  if (ducks > 0)
    return ngettext("Place the Duck", "Place the Ducks", ducks);
  /* Translators: a button; "it" and "them" are squares. */
  return ngettext("Cross It Out", "Cross Them Out", sdy_set_count(&step->crosses));
}

static const char *
say_mistake(SdyCoach *coach)
{
  const int marks = sdy_set_count(sdy_coach_get_squares(coach));

  if (sdy_coach_blames_together(coach))
    return ngettext("No solution has the mark that is ringed in red along with your other marks.",
                    "No solution has the marks that are ringed in red along with your other marks.",
                    marks);
  return ngettext("No solution has the mark that is ringed in red.",
                  "No solution has the marks that are ringed in red.", marks);
}

static Words
choose_words(SdyCoach *coach, const SdyPond *pond)
{
  const SdyStep *step = sdy_coach_get_step(coach);

  switch (sdy_coach_get_state(coach)) {
  case SDY_COACH_NUDGE:
    return (Words){ _("Hint"), sdy_say_step_nudge(pond, step), _("Tell Me Why") };
  case SDY_COACH_REASON:
    return (Words){ sdy_say_technique(step->technique), sdy_say_step(pond, step), say_apply(step) };
  case SDY_COACH_MISTAKE:
    /* Translators: in the button, "it" is the mistake. */
    return (Words){ _("Something Is Wrong"), g_strdup(say_mistake(coach)),
                    _("Go Back to Before It") };
  case SDY_COACH_SOLUTION:
    /* Translators: in the button, "it" is the solution. */
    return (Words){ _("Solution"), g_strdup(_("The ringed ducks solve this pond.")),
                    _("Fill It In") };
  case SDY_COACH_NO_SOLUTION:
    return (Words){ _("Hint"),
                    g_strdup(_("This pond has no solution, so there is no right move.")) };
  case SDY_COACH_STUMPED:
    return (Words){ _("Hint"), g_strdup(_("No hint could be found in reasonable time.")) };
  default:
    return (Words){ _("Hint"), g_strdup(_("Thinking…")) };
  }
}

void
sdy_hint_card_update(SdyHintCard *self, SdyCoach *coach, const SdyPond *pond)
{
  const SdyCoachState state = sdy_coach_get_state(coach);

  gtk_widget_set_visible(GTK_WIDGET(self), state != SDY_COACH_SILENT);
  if (state == SDY_COACH_SILENT)
    return;

  const Words words = choose_words(coach, pond);
  gtk_label_set_label(self->title, words.title);
  sdy_set_sentence(self->text, words.text);
  gtk_widget_set_visible(self->button, words.button != NULL);
  if (words.button != NULL)
    gtk_button_set_label(GTK_BUTTON(self->button), words.button);
  sdy_set_css_class(GTK_WIDGET(self), "bad",
                    state == SDY_COACH_MISTAKE || state == SDY_COACH_NO_SOLUTION);
  if (state != SDY_COACH_THINKING)
    sdy_announce(GTK_WIDGET(self), words.text);
  g_free(words.text);
}

void
sdy_scene_add_advice(SdyScene *scene, SdyCoach *coach)
{
  const SdySquareSet *squares = sdy_coach_get_squares(coach);

  switch (sdy_coach_get_state(coach)) {
  case SDY_COACH_NUDGE:
    sdy_scene_add_nudge(scene, sdy_coach_get_step(coach));
    break;
  case SDY_COACH_REASON:
    sdy_scene_add_step(scene, sdy_coach_get_step(coach));
    break;
  case SDY_COACH_MISTAKE:
    sdy_scene_unmark(scene, SDY_CELL_CONFLICT | SDY_CELL_OVERFULL);
    sdy_scene_mark(scene, squares, SDY_CELL_CONFLICT);
    sdy_scene_spotlight(scene, squares);
    break;
  case SDY_COACH_SOLUTION:
    sdy_scene_mark(scene, squares, SDY_CELL_HINT_DUCK);
    break;
  default:
    break;
  }
}

static void
sdy_hint_card_class_init(SdyHintCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              SDY_UI_RESOURCE("play/sdy-hint-card.ui"));
  gtk_widget_class_bind_template_child(widget_class, SdyHintCard, title);
  gtk_widget_class_bind_template_child(widget_class, SdyHintCard, text);
  gtk_widget_class_bind_template_child(widget_class, SdyHintCard, button);
}

static void
sdy_hint_card_init(SdyHintCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
