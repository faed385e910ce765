#include "sdy-fault-line.h"

#include "sdy-check.h"
#include "sdy-compat.h"
#include "sdy-drawing.h"
#include "sdy-move-sentences.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

struct _SdyFaultLine {
  GtkBox parent_instance;
  SdyJob *check;
  gboolean asked; /* for a check, since the last move */
  SdyDrawing *duck;
  GtkLabel *text;
  GtkWidget *show_me;
};

G_DEFINE_FINAL_TYPE(SdyFaultLine, sdy_fault_line, GTK_TYPE_BOX)

static void
show(SdyFaultLine *self, const char *text, gboolean good, gboolean offers_hint)
{
  gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
  if (text == NULL)
    return;

  sdy_set_sentence(self->text, text);
  sdy_drawing_set_variant(self->duck, good ? SDY_POSE_GLAD : SDY_POSE_GLARING);
  sdy_set_css_class(GTK_WIDGET(self), "good", good);
  sdy_set_css_class(GTK_WIDGET(self), "bad", !good);
  gtk_widget_set_visible(self->show_me, offers_hint);
}

void
sdy_fault_line_update(SdyFaultLine *self, SdyGame *game, gboolean eager)
{
  const SdyPond *pond = sdy_game_get_pond(game);
  const gboolean all_down = sdy_position_get_n_ducks(sdy_game_get_position(game)) >=
                            sdy_pond_get_size(pond) * sdy_pond_get_ducks(pond);
  /* Unless `eager`, the board marks no conflicts, so the sentence names the squares. */
  g_autofree char *fault = (eager || all_down) && !sdy_game_is_won(game)
                               ? sdy_say_fault(pond, sdy_game_get_markings(game), !eager)
                               : NULL;

  sdy_job_cancel(&self->check);
  self->asked = FALSE;
  show(self, fault, FALSE, FALSE);
}

static void
on_checked(gpointer self, SdyCheck check)
{
  show(self, sdy_say_check(check), check == SDY_CHECK_SOUND,
       check == SDY_CHECK_WRONG_MARK || check == SDY_CHECK_WRONG_NOTE);
  sdy_announce(self, sdy_say_check(check));
}

void
sdy_fault_line_check(SdyFaultLine *self, SdyGame *game)
{
  /* Asking again before any move repeats the answer, and does not count as help. */
  if (self->asked) {
    sdy_announce(GTK_WIDGET(self), gtk_label_get_label(self->text));
    return;
  }
  self->asked = TRUE;
  sdy_check_start(&self->check, game, on_checked, self);
}

static void
sdy_fault_line_dispose(GObject *object)
{
  sdy_job_cancel(&SDY_FAULT_LINE(object)->check);
  G_OBJECT_CLASS(sdy_fault_line_parent_class)->dispose(object);
}

static void
sdy_fault_line_class_init(SdyFaultLineClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sdy_fault_line_dispose;
}

static void
sdy_fault_line_init(SdyFaultLine *self)
{
  sdy_with_classes(GTK_WIDGET(self), "sheet line");
  self->duck = sdy_add(self, sdy_duck_drawing_new(28, SDY_POSE_GLARING));
  self->text = sdy_add(self, sdy_paragraph_new("", "heading"));
  self->show_me = sdy_add(self, sdy_pill_new(_("Show Me"), "soft", "game.hint"));
  gtk_widget_set_hexpand(GTK_WIDGET(self->text), TRUE);
  g_object_set(self->show_me, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
}
