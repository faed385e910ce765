#include "sdy-play-view.h"

#include "sdy-attempt.h"
#include "sdy-board.h"
#include "sdy-compat.h"
#include "sdy-context.h"
#include "sdy-duck-row.h"
#include "sdy-form.h"
#include "sdy-hint-card.h"
#include "sdy-note-card.h"
#include "sdy-pond-layout.h"
#include "sdy-remark-list.h"
#include "sdy-sentences.h"
#include "sdy-share.h"
#include "sdy-tools.h"
#include "sdy-ui.h"
#include "sdy-up-next.h"
#include "sdy-verdict-sentences.h"
#include "sdy-win-card.h"

#include <glib/gi18n.h>

struct _SdyPlayView {
  AdwBin parent_instance;
  const SdyContext *context;
  SdyPack *pack;
  SdyAttempt *attempt;
  SdyGame *game; /* the attempt's */
  SdyCoach *coach;
  gboolean testing;
  gboolean paused;
  gboolean used_unfocused; /* played in a window that its desktop has not made active */

  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkStack *board_stack;
  SdyBoard *board;
  GtkWidget *resume_button;
  GtkAdjustment *panel_scroll;
  GtkLabel *count;
  GtkLabel *clock;
  SdyDuckRow *duck_row;
  GtkWidget *win_card;
  SdyHintCard *hint_card;
  SdyNoteCard *note_card;
  GtkWidget *referee_card;
  SdyRemarkList *report;
};

G_DEFINE_FINAL_TYPE(SdyPlayView, sdy_play_view, ADW_TYPE_BIN)

static gboolean
prefers(SdyPlayView *self, const char *key)
{
  return g_settings_get_boolean(self->context->settings, key);
}

static void
update_board(SdyPlayView *self)
{
  const SdyPond *pond = sdy_game_get_pond(self->game);
  const SdyPosition *position = sdy_game_get_position(self->game);
  const SdySquareSet *place = sdy_remark_list_get_place(self->report);
  const gboolean won = sdy_game_is_won(self->game);
  g_autoptr(SdyPosition) only_ducks =
      won ? sdy_position_with_marks(position, sdy_position_get_crosses(position), SDY_MARK_NONE)
          : NULL;
  SdyScene scene;

  sdy_scene_init(&scene, pond);
  scene.letters |= place != NULL || prefers(self, "show-letters");
  sdy_scene_add_position(&scene, won ? only_ducks : position, prefers(self, "show-conflicts"));
  if (!won && prefers(self, "auto-crosses")) {
    const SdySquareSet ruled_out = sdy_ruled_out(pond, position);

    sdy_scene_mark(&scene, &ruled_out, SDY_CELL_RULED_OUT);
  }
  if (place != NULL)
    sdy_scene_spotlight(&scene, place);
  else
    sdy_scene_add_advice(&scene, self->coach);
  sdy_board_set_scene(self->board, &scene);
}

static void
update_actions(SdyPlayView *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const gboolean won = sdy_game_is_won(self->game);
  const gboolean playing = !won && !self->paused;

  gtk_widget_action_set_enabled(widget, "play.undo",
                                !self->paused && sdy_game_can_undo(self->game));
  gtk_widget_action_set_enabled(widget, "play.redo",
                                !self->paused && sdy_game_can_redo(self->game));
  gtk_widget_action_set_enabled(widget, "play.restart",
                                !self->paused &&
                                    !sdy_position_is_empty(sdy_game_get_position(self->game)));
  gtk_widget_action_set_enabled(widget, "play.hint", playing);
  gtk_widget_action_set_enabled(widget, "play.advance-hint", playing);
  gtk_widget_action_set_enabled(widget, "play.solution", playing);
  gtk_widget_action_set_enabled(widget, "play.pause", !won);
  gtk_widget_action_set_enabled(widget, "play.edit", !self->testing);
}

static void
update_title(SdyPlayView *self)
{
  SdyLevel *level = sdy_game_get_level(self->game);
  const SdyAssessment *assessment =
      sdy_grader_ask(self->context->grader, sdy_level_get_pond(level));
  g_autofree char *size = sdy_say_size(sdy_level_get_pond(level));
  g_autofree char *subtitle =
      sdy_join_phrases(size, self->testing ? _("Test Play") : sdy_say_assessment(assessment));

  adw_window_title_set_title(self->title, sdy_level_get_name(level));
  adw_window_title_set_subtitle(self->title, subtitle);
  sdy_note_card_update(self->note_card, level, assessment);
}

static void
show_clock(SdyPlayView *self)
{
  g_autofree char *time = sdy_say_time(sdy_game_get_milliseconds(self->game));

  gtk_label_set_label(self->clock, time);
}

static void
update_clock(SdyPlayView *self)
{
  gpointer window = gtk_widget_get_root(GTK_WIDGET(self));
  const gboolean active = window != NULL && gtk_window_is_active(window);
  const gboolean in_use = gtk_widget_get_mapped(GTK_WIDGET(self)) &&
                          (active || self->used_unfocused) && !sdy_window_is_covered(window);

  self->used_unfocused &= !active;

  sdy_attempt_set_in_view(self->attempt, in_use && !self->paused);
  show_clock(self);
}

static void
show_position(SdyPlayView *self, gboolean aloud)
{
  const SdyPond *pond = sdy_game_get_pond(self->game);
  const SdyPosition *position = sdy_game_get_position(self->game);
  g_autoptr(GArray) report = sdy_say_report(pond, position, TRUE);
  g_autofree char *count = sdy_say_duck_count(pond, position);
  const SdyRemark *first = report->len > 0 ? &g_array_index(report, SdyRemark, 0) : NULL;
  const gboolean recounted = strcmp(count, gtk_label_get_label(self->count)) != 0;

  gtk_label_set_label(self->count, count);
  sdy_duck_row_set(self->duck_row, sdy_position_get_n_ducks(position),
                   sdy_pond_get_size(pond) * sdy_pond_get_ducks(pond));
  sdy_remark_list_clear_choice(self->report);
  sdy_remark_list_set(self->report, report);
  gtk_widget_set_visible(self->referee_card, first != NULL);
  update_board(self);
  update_actions(self);
  if (aloud && recounted && first != NULL)
    sdy_announce(GTK_WIDGET(self), first->urgent ? first->text : count);
}

static void
on_game_changed(SdyPlayView *self)
{
  show_position(self, TRUE);
}

static void
on_coach_changed(SdyPlayView *self)
{
  const SdyStep *step = sdy_coach_get_step(self->coach);

  /* The card's button may be about to go. */
  if (gtk_widget_get_focus_child(GTK_WIDGET(self->hint_card)) != NULL && step == NULL)
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
  sdy_hint_card_update(self->hint_card, self->coach, sdy_game_get_pond(self->game));
  sdy_remark_list_clear_choice(self->report);
  gtk_adjustment_set_value(self->panel_scroll, 0);
  update_board(self);
  if (step != NULL)
    sdy_board_reveal(self->board, &step->region);
  sdy_attempt_save(self->attempt);
}

static void
on_won(SdyPlayView *self)
{
  const char *next = self->pack != NULL ? _("Next Level") : _("New Pond");

  update_clock(self);
  gtk_adjustment_set_value(self->panel_scroll, 0);
  sdy_win_card_show(SDY_WIN_CARD(self->win_card), sdy_attempt_get_result(self->attempt),
                    self->testing ? _("Back to the Editor") : next);

  sdy_board_celebrate(self->board);
}

static void
set_paused(SdyPlayView *self, gboolean paused)
{
  self->paused = paused;
  gtk_stack_set_visible_child_name(self->board_stack, paused ? "paused" : "board");
  gtk_widget_grab_focus(paused ? self->resume_button : GTK_WIDGET(self->board));
  update_clock(self);
  update_actions(self);
}

static void
drop_game(SdyPlayView *self)
{
  self->game = NULL;
  g_clear_object(&self->coach);
  g_clear_object(&self->attempt);
}

static void
start(SdyPlayView *self, SdyPack *pack, SdyLevel *level, gboolean testing, gboolean replay)
{
  g_autoptr(SdyLevel) held = g_object_ref(level);

  sdy_board_reset(self->board);
  drop_game(self);

  g_set_object(&self->pack, pack);
  self->testing = testing;
  self->attempt = (replay ? sdy_attempt_new_replay
                          : sdy_attempt_new)(held, testing ? NULL : self->context->player);
  self->game = sdy_attempt_get_game(self->attempt);
  self->coach = sdy_coach_new(self->game);
  g_signal_connect_swapped(self->game, "changed", G_CALLBACK(on_game_changed), self);
  g_signal_connect_swapped(self->attempt, "notify::seconds", G_CALLBACK(show_clock), self);
  g_signal_connect_swapped(self->attempt, "ended", G_CALLBACK(on_won), self);
  g_signal_connect_swapped(self->coach, "changed", G_CALLBACK(on_coach_changed), self);

  update_title(self);
  show_position(self, FALSE);
  set_paused(self, FALSE);
  gtk_widget_set_visible(self->win_card, FALSE);
  if (sdy_game_is_over(self->game))
    on_won(self);
  sdy_hint_card_update(self->hint_card, self->coach, sdy_game_get_pond(self->game));
}

void
sdy_play_view_play(SdyPlayView *self, SdyPack *pack, SdyLevel *level)
{
  start(self, pack, level, FALSE, FALSE);
}

void
sdy_play_view_test(SdyPlayView *self, SdyLevel *level)
{
  start(self, NULL, level, TRUE, FALSE);
}

gboolean
sdy_play_view_is_testing(SdyPlayView *self)
{
  return self->testing;
}

static void
on_gesture(SdyPlayView *self, const SdyGesture *gesture)
{
  const SdyClick primary = prefers(self, "click-cycles") ? SDY_CLICK_CYCLE : SDY_CLICK_DUCK;

  sdy_navigator_dismiss_toast(self->context->navigator);
  self->used_unfocused = TRUE;
  update_clock(self);
  if (gesture->phase == SDY_GESTURE_CLICK)
    sdy_game_click(self->game, gesture->start, gesture->secondary ? SDY_CLICK_CROSS : primary);
  else if (gesture->phase == SDY_GESTURE_DRAG)
    sdy_game_drag_crosses(self->game, &(SdyDrag){ gesture->start, gesture->squares });
  else if (gesture->phase == SDY_GESTURE_DROP)
    sdy_game_end_drag(self->game);
  else if (gesture->phase == SDY_GESTURE_CANCEL)
    sdy_game_cancel_drag(self->game);
}

static gboolean
on_key(SdyPlayView *self, const SdyGesture *key)
{
  const guint keyval = gdk_keyval_to_lower(key->keyval);

  if (keyval == GDK_KEY_x || keyval == GDK_KEY_d) {
    sdy_game_click(self->game, key->start, keyval == GDK_KEY_x ? SDY_CLICK_CROSS : SDY_CLICK_DUCK);
  } else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace) {
    g_autoptr(SdyPosition) cleared =
        sdy_position_with_mark(sdy_game_get_position(self->game), key->start, SDY_MARK_NONE);

    sdy_game_play(self->game, cleared);
  } else {
    return FALSE;
  }
  return TRUE;
}

static void
on_remark_chosen(SdyPlayView *self)
{
  const SdySquareSet *place = sdy_remark_list_get_place(self->report);

  update_board(self);
  if (place != NULL)
    sdy_board_reveal(self->board, place);
}

static void
undo(SdyPlayView *self)
{
  sdy_game_undo(self->game);
}

static void
redo(SdyPlayView *self)
{
  sdy_game_redo(self->game);
}

static void
restart(SdyPlayView *self)
{
  if (sdy_game_is_over(self->game))
    start(self, self->pack, sdy_game_get_level(self->game), self->testing, TRUE);
  else
    sdy_game_restart(self->game, FALSE);
}

static void
toggle_pause(SdyPlayView *self)
{
  set_paused(self, !self->paused);
}

static void
hint(SdyPlayView *self)
{
  sdy_coach_ask(self->coach, prefers(self, "auto-crosses"));
}

/* Goes from where to look, to why, to making the move. */
static void
advance_hint(SdyPlayView *self)
{
  const SdyCoachState state = sdy_coach_get_state(self->coach);

  if (state == SDY_COACH_REASON || state == SDY_COACH_MISTAKE || state == SDY_COACH_SOLUTION)
    sdy_coach_apply(self->coach);
  else
    hint(self);
}

static void
dismiss(SdyPlayView *self)
{
  sdy_coach_dismiss(self->coach);
  sdy_remark_list_clear_choice(self->report);
  update_board(self);
}

static void
on_solution_wanted(gpointer coach, const char *choice)
{
  sdy_coach_show_solution(coach);
}

static void
show_solution(SdyPlayView *self)
{
  if (self->testing || sdy_game_is_over(self->game) || sdy_game_get_help(self->game)->saw_solution)
    sdy_coach_show_solution(self->coach);
  else
    sdy_ask(
        self,
        &(SdyAlert){ _("Show the Solution?"),
                     _("The pond will count as shown, not as solved. You can play it again later."),
                     NULL,
                     { { "cancel", _("_Keep Trying") },
                       { "show", _("_Show It"), SDY_CHOICE_DESTRUCTIVE } } },
        on_solution_wanted, g_object_ref(self->coach), g_object_unref);
}

static void
go_on(SdyPlayView *self)
{

  const SdyPlace next = sdy_find_up_next(self->context->library, self->context->progress,
                                         self->pack, sdy_game_get_level(self->game));

  if (self->testing)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.back", NULL);
  else if (self->pack != NULL && next.level != NULL)
    sdy_navigator_play(self->context->navigator, next.pack, next.level);
  else
    gtk_widget_activate_action(GTK_WIDGET(self), "win.new-pond", NULL);
}

static void
copy_result(SdyPlayView *self)
{
  g_autofree char *result =
      sdy_say_result_to_share(sdy_game_get_level(self->game), sdy_attempt_get_result(self->attempt),
                              SDY_DIFFICULTY_NONE, 0);

  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), result);
  sdy_navigator_toast(self->context->navigator, _("Result copied"));
}

static void
edit_copy(SdyPlayView *self)
{
  sdy_context_edit_copy(self->context, NULL, sdy_game_get_level(self->game));
}

static SdyLevel *
get_level(gpointer data)
{
  return sdy_game_get_level(SDY_PLAY_VIEW(data)->game);
}

static GMenuModel *
make_menu(gpointer data)
{
  return sdy_share_load_menu("play");
}

static void
sdy_play_view_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(sdy_play_view_parent_class)->map(widget);
  g_signal_connect_swapped(gtk_widget_get_root(widget), "notify", G_CALLBACK(update_clock), widget);
  update_clock(SDY_PLAY_VIEW(widget));
}

static void
sdy_play_view_unmap(GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), update_clock, widget);
  sdy_attempt_set_in_view(SDY_PLAY_VIEW(widget)->attempt, FALSE);
  GTK_WIDGET_CLASS(sdy_play_view_parent_class)->unmap(widget);
}

static gboolean
sdy_play_view_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(SDY_PLAY_VIEW(widget)->board));
}

static void
sdy_play_view_dispose(GObject *object)
{
  SdyPlayView *self = SDY_PLAY_VIEW(object);

  drop_game(self);
  g_clear_object(&self->pack);
  G_OBJECT_CLASS(sdy_play_view_parent_class)->dispose(object);
}

static void
sdy_play_view_class_init(SdyPlayViewClass *klass)
{
  static const SdyAction actions[] = {
    SDY_ACTION("play.undo", undo),
    SDY_ACTION("play.redo", redo),
    SDY_ACTION("play.restart", restart),
    SDY_ACTION("play.pause", toggle_pause),
    SDY_ACTION("play.hint", hint),
    SDY_ACTION("play.advance-hint", advance_hint),
    SDY_ACTION("play.dismiss-hint", dismiss),
    SDY_ACTION("play.solution", show_solution),
    SDY_ACTION("play.next", go_on),
    SDY_ACTION("play.copy-result", copy_result),
    SDY_ACTION("play.edit", edit_copy),
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sdy_play_view_dispose;
  widget_class->map = sdy_play_view_map;
  widget_class->unmap = sdy_play_view_unmap;
  widget_class->focus = sdy_focus_children;
  widget_class->grab_focus = sdy_play_view_grab_focus;
  sdy_install_actions(widget_class, actions);

  g_type_ensure(SDY_TYPE_BOARD);
  g_type_ensure(SDY_TYPE_DUCK_ROW);
  g_type_ensure(SDY_TYPE_HINT_CARD);
  g_type_ensure(SDY_TYPE_NOTE_CARD);
  g_type_ensure(SDY_TYPE_POND_LAYOUT);
  g_type_ensure(SDY_TYPE_REMARK_LIST);
  g_type_ensure(SDY_TYPE_WIN_CARD);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              SDY_UI_RESOURCE("play/sdy-play-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, title);
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, menu_button);
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, board_stack);
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, board);
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, resume_button);
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, panel_scroll);
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, count);
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, clock);
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, duck_row);
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, win_card);
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, hint_card);
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, note_card);
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, referee_card);
  gtk_widget_class_bind_template_child(widget_class, SdyPlayView, report);
  gtk_widget_class_bind_template_callback(widget_class, on_gesture);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
  gtk_widget_class_bind_template_callback(widget_class, on_remark_chosen);
}

static void
sdy_play_view_init(SdyPlayView *self)
{
  static const SdyShortcut shortcuts[] = {
    { "<Control>z|u", "play.undo" },         { "<Control><Shift>z|<Control>y", "play.redo" },
    { "<Control>r", "play.restart" },        { "p|Pause", "play.pause" },
    { "h|<Control>h", "play.advance-hint" }, { "Escape", "play.dismiss-hint" },
    { "<Control>e", "play.edit" },           { NULL },
  };

  gtk_widget_init_template(GTK_WIDGET(self));
  sdy_add_shortcuts(GTK_WIDGET(self), shortcuts);
  sdy_set_menu_func(self->menu_button, _("Level Menu"), make_menu, NULL);

  sdy_board_offer_zoom(self->board, GTK_WIDGET(self));
}

SdyPlayView *
sdy_play_view_new(const SdyContext *context)
{
  SdyPlayView *self = g_object_new(SDY_TYPE_PLAY_VIEW, NULL);

  self->context = context;
  sdy_share_offer_level(GTK_WIDGET(self), context, get_level, TRUE);
  g_settings_bind(context->settings, "show-clock", self->clock, "visible", G_SETTINGS_BIND_GET);
  g_signal_connect_object(context->settings, "changed", G_CALLBACK(update_board), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(context->grader, "graded", G_CALLBACK(update_title), self,
                          G_CONNECT_SWAPPED);
  return self;
}
