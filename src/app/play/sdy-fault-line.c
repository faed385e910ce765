#include "sdy-fault-line.h"

#include "sdy-check.h"
#include "sdy-compat.h"
#include "sdy-drawing.h"
#include "sdy-move-sentences.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

struct _SdyFaultLine {
  GtkBox parent_instance;
  GCancellable *checking;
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

static void
stop_checking(SdyFaultLine *self)
{
  g_cancellable_cancel(self->checking);
  g_clear_object(&self->checking);
}

void
sdy_fault_line_update(SdyFaultLine *self, SdyGame *game, gboolean eager)
{
  const SdyPond *pond = sdy_game_get_pond(game);
  const gboolean all_down = sdy_position_get_n_ducks(sdy_game_get_position(game)) >=
                            sdy_pond_get_size(pond) * sdy_pond_get_ducks(pond);
  /* With conflicts unmarked, only the words can say where. */
  g_autofree char *fault = (eager || all_down) && !sdy_game_is_won(game)
                               ? sdy_say_fault(pond, sdy_game_get_markings(game), !eager)
                               : NULL;

  stop_checking(self);
  show(self, fault, FALSE, FALSE);
}

/* The task holds no reference to the line, which cancels it before it goes. */
static void
on_checked(GObject *source, GAsyncResult *result, gpointer self)
{
  const SdyCheck check = sdy_check_finish(result);

  if (check == SDY_CHECK_CANCELLED)
    return;

  show(self, sdy_say_check(check), check == SDY_CHECK_SOUND, check == SDY_CHECK_WRONG_MARK);
  sdy_announce(self, sdy_say_check(check));
}

void
sdy_fault_line_check(SdyFaultLine *self, SdyGame *game)
{
  /* Asking again before any move is no more help. */
  if (self->checking != NULL) {
    sdy_announce(GTK_WIDGET(self), gtk_label_get_label(self->text));
    return;
  }
  self->checking = g_cancellable_new();
  sdy_check_async(game, self->checking, on_checked, self);
}

static void
sdy_fault_line_dispose(GObject *object)
{
  stop_checking(SDY_FAULT_LINE(object));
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
