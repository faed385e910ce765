#include "sdy-look-back-view.h"

#include "sdy-board-page.h"
#include "sdy-compat.h"
#include "sdy-hint-card.h"
#include "sdy-move-sentences.h"
#include "sdy-parts.h"
#include "sdy-play-scene.h"
#include "sdy-result.h"
#include "sdy-sentences.h"
#include "sdy-timeline.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

struct _SdyLookBackView {
  AdwBin parent_instance;
  const SdyContext *context;
  SdyLevel *level;
  SdyMoves *moves;
  GArray *pauses;
  SdyGame *moment; /* a copy at the move in view, so that its hints are not counted as help */
  SdyBoardPage page;
  SdyTimeline *timeline;
  SdyHintCard *hint_card;
  GtkWidget *pause_card;
};

G_DEFINE_FINAL_TYPE(SdyLookBackView, sdy_look_back_view, ADW_TYPE_BIN)

static void
update(SdyLookBackView *self)
{
  const gboolean hinting = sdy_hint_card_is_pointing(self->hint_card);
  const gboolean hidden = hinting && sdy_window_shape_is_narrow(self->context->shape);
  SdyScene scene;

  sdy_scene_init_game(&scene, self->moment, self->context->settings, hinting);
  sdy_hint_card_add_to_scene(self->hint_card, &scene);
  sdy_board_set_scene(self->page.board, &scene);
  if (hidden && gtk_widget_get_focus_child(self->pause_card) != NULL)
    gtk_widget_grab_focus(GTK_WIDGET(self));
  gtk_widget_set_visible(self->pause_card, !hidden);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "look-back.step", !sdy_game_is_won(self->moment));
}

static void
on_moved(SdyLookBackView *self)
{
  g_autoptr(SdyMoves) move =
      sdy_moves_new(self->moves->markings->pdata[sdy_timeline_get_move(self->timeline)]);
  g_autoptr(SdyGame) before = self->moment;

  self->moment = sdy_game_new_resumed(self->level, move, 0, &(SdyHelpTaken){ 0 });
  sdy_hint_card_set_game(self->hint_card, self->moment);
  update(self);

  g_autofree char *change = before != NULL ? sdy_say_move(sdy_game_get_markings(before),
                                                          sdy_game_get_markings(self->moment))
                                           : NULL;
  if (change != NULL && !sdy_timeline_is_replaying(self->timeline))
    sdy_announce(GTK_WIDGET(self), change);
}

static void
show_step(SdyLookBackView *self)
{
  sdy_timeline_go_to(self->timeline, sdy_timeline_get_move(self->timeline));
  sdy_hint_card_go_on(self->hint_card);
}

static void
show_earlier_frame(SdyLookBackView *self)
{
  sdy_hint_card_go_back(self->hint_card);
}

static void
show_pause(SdyLookBackView *self, const char *action, GVariant *move)
{
  sdy_coach_dismiss(sdy_hint_card_get_coach(self->hint_card));
  sdy_timeline_go_to(self->timeline, MIN(g_variant_get_uint32(move), self->moves->present - 1));
  show_step(self);
}

static gboolean
sdy_look_back_view_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(SDY_LOOK_BACK_VIEW(widget)->timeline));
}

static void
sdy_look_back_view_finalize(GObject *object)
{
  SdyLookBackView *self = SDY_LOOK_BACK_VIEW(object);

  g_object_unref(self->moment);
  g_array_unref(self->pauses);
  sdy_moves_free(self->moves);
  g_object_unref(self->level);
  G_OBJECT_CLASS(sdy_look_back_view_parent_class)->finalize(object);
}

static void
sdy_look_back_view_class_init(SdyLookBackViewClass *klass)
{
  static const SdyAction actions[] = {
    SDY_ACTION("look-back.step", show_step),
    SDY_ACTION("look-back.earlier-frame", show_earlier_frame),
    SDY_ACTION_WITH("look-back.pause", show_pause, "u"),
    { NULL },
  };

  G_OBJECT_CLASS(klass)->finalize = sdy_look_back_view_finalize;
  GTK_WIDGET_CLASS(klass)->focus = sdy_focus_children;
  GTK_WIDGET_CLASS(klass)->grab_focus = sdy_look_back_view_grab_focus;
  sdy_install_actions(GTK_WIDGET_CLASS(klass), actions);
}

static void
sdy_look_back_view_init(SdyLookBackView *self)
{
}

static void
build_pause_card(SdyLookBackView *self)
{
  self->pause_card = sdy_add(self->page.cards, sdy_card_new());
  sdy_add(self->pause_card,
          sdy_paragraph_new(self->pauses->len > 0 ? _("Where You Paused") : _("You Never Paused"),
                            "card-title"));
  if (self->pauses->len > 0)
    sdy_window_shape_hide_when_narrow(
        self->context->shape,
        sdy_add(
            self->pause_card,
            sdy_paragraph_new(_("Choose one to see the easiest step that was there."), "details")));
  for (guint i = 0; i < self->pauses->len; i++) {
    const SdyPause *pause = &g_array_index(self->pauses, SdyPause, i);
    g_autofree char *length = sdy_say_span(pause->milliseconds);
    g_autofree char *start = sdy_say_time(pause->start);
    /* Translators: a pause in a solve: how long it was, and when it began, as in "Thought for 42 s
     * at 1:10".
     */
    g_autofree char *text = g_strdup_printf(_("Thought for %s at %s"), length, start);
    g_autofree char *action = g_strdup_printf("look-back.pause(uint32 %u)", pause->move);

    sdy_add(self->pause_card, sdy_pill_new(text, "lull", action));
  }
  sdy_add(self->pause_card, sdy_pill_new(_("Easiest Step Here"), "link", "look-back.step"));
}

GtkWidget *
sdy_look_back_view_new(const SdyContext *context, SdyGame *game)
{
  static const SdyShortcut shortcuts[] = { { "h", "look-back.step" },
                                           { "<Shift>h", "look-back.earlier-frame" },
                                           { NULL } };
  SdyMoves *moves = sdy_dup_winning_moves(game);

  if (moves == NULL)
    return NULL;

  SdyLookBackView *self = g_object_new(SDY_TYPE_LOOK_BACK_VIEW, NULL);
  self->context = context;
  self->level = g_object_ref(sdy_game_get_level(game));
  self->moves = moves;
  self->pauses = sdy_find_pauses(moves);
  self->timeline = sdy_timeline_new(moves, self->pauses);
  self->page = sdy_board_page_fill(ADW_BIN(self), context, GTK_WIDGET(self->timeline));
  adw_window_title_set_title(self->page.title, _("Look Back"));
  adw_window_title_set_subtitle(self->page.title, sdy_level_get_name(self->level));
  build_pause_card(self);
  self->hint_card = sdy_add(self->page.cards, sdy_hint_card_new(context));
  sdy_hint_card_make_read_only(self->hint_card);
  sdy_add_shortcuts(GTK_WIDGET(self), shortcuts);
  on_moved(self);
  g_signal_connect_swapped(self->timeline, "moved", G_CALLBACK(on_moved), self);
  g_signal_connect_swapped(self->hint_card, "changed", G_CALLBACK(update), self);
  sdy_timeline_toggle_replay(self->timeline);
  return GTK_WIDGET(self);
}
