#include "sdy-tutorial-view.h"

#include "sdy-board-page.h"
#include "sdy-game-input.h"
#include "sdy-markings-scene.h"
#include "sdy-move-feedback.h"
#include "sdy-numbering.h"
#include "sdy-parts.h"
#include "sdy-teacher-card.h"
#include "sdy-tutorial.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

struct _SdyTutorialView {
  AdwBin parent_instance;
  const SdyContext *context;
  SdyTutorialPart part;
  SdyGame *game;
  gboolean asked; /* to be shown where the duck goes; until the next move */
  SdyBoardPage page;
  SdyTeacherCard *card;
  GtkWidget *skip;
};

G_DEFINE_FINAL_TYPE(SdyTutorialView, sdy_tutorial_view, ADW_TYPE_BIN)

static void
show_board(SdyTutorialView *self, const SdyAdvice *advice)
{
  const SdyMarkings *markings = sdy_game_get_markings(self->game);
  const guint dots = self->part == SDY_TUTORIAL_CROSSES && !advice->solved ? SDY_SHOW_RULED_OUT : 0;
  SdyScene scene;

  sdy_scene_init_for_player(&scene, self->context, sdy_game_get_pond(self->game), NULL);
  sdy_scene_add_markings(&scene, markings, dots | SDY_SHOW_CONFLICTS);
  if (advice->solved) {
    sdy_scene_put(&scene, sdy_position_get_crosses(markings->position), SDY_SIGN_NONE,
                  SDY_INK_PLAIN);
    sdy_scene_pose_all(&scene, SDY_POSE_GLAD);
  } else if (advice->mistake) {
    sdy_scene_outline(&scene, &advice->place, SDY_AS_TROUBLE, NULL);
  } else if (!advice->secret || self->asked) {
    SdySquareSet lit = advice->place;

    sdy_set_unite(&lit, sdy_position_get_duck_set(markings->position));
    sdy_scene_spotlight(&scene, &lit);
    sdy_scene_outline(&scene, &advice->place, SDY_AS_PLACE, NULL);
  }
  sdy_board_set_scene(self->page.board, &scene);
}

static char *
say_place(const SdySquareSet *place, gboolean with_keys)
{
  GString *text = g_string_new(NULL);

  SDY_FOR_EACH_IN_SET (square, place) {
    g_string_append_printf(text, _("Row %d, column %d"), sdy_line_number(square.row),
                           sdy_line_number(square.col));
    g_string_append_c(text, '\n');
  }
  if (with_keys)
    g_string_append_printf(
        text, "%s\n%s", _("The arrow keys move, Space places a duck, and X crosses out."),
        _("Alt+R, Alt+C and Alt+P read the row, column and patch. Alt+T reads the instructions again."));
  return g_strchomp(g_string_free(text, FALSE));
}

static void
update(SdyTutorialView *self)
{
  const SdyAdvice advice = sdy_tutorial_advise(self->part, sdy_game_get_position(self->game));
  const gboolean hidden = advice.secret && !self->asked;
  const gboolean finished = advice.solved && self->part + 1 == SDY_N_TUTORIAL_PARTS;
  g_autofree char *place = advice.solved ? NULL
                           : hidden      ? g_strdup(_("Press H to hear where."))
                                         : say_place(&advice.place, !sdy_game_can_undo(self->game));
  SdySpeech speech = { advice.mistake ? SDY_POSE_GLARING : SDY_POSE_CALM, advice.title, advice.text,
                       place, advice.progress };

  if (advice.solved) {
    speech.pose = SDY_POSE_GLAD;
    speech.main = finished ? (SdyOffer){ _("Play More Ponds"), "win.swim" }
                           : (SdyOffer){ _("Next"), "tutorial.next" };
  }
  if (finished)
    speech.other = (SdyOffer){ _("Done"), "win.back" };
  else if (hidden)
    speech.other = (SdyOffer){ _("Show Me"), "tutorial.show" };
  gtk_widget_set_visible(self->skip, !finished);
  show_board(self, &advice);
  sdy_teacher_card_say(self->card, &speech);
}

static void
on_moved(SdyTutorialView *self)
{
  self->asked = FALSE;
  update(self);
}

static void
on_won(SdyTutorialView *self)
{
  sdy_board_cheer(self->page.board, SDY_CHEER_POND);
  sdy_sounds_play(self->context->sounds, SDY_SOUND_WIN);
  sdy_teacher_card_focus_main(self->card);
}

static void
start_part(SdyTutorialView *self, SdyTutorialPart part)
{
  g_autoptr(SdyLevel) level = sdy_tutorial_dup_level(part);
  g_autoptr(SdyGame) old_game = self->game; /* the board borrows its pond until the next scene */

  self->part = part;
  self->game = sdy_game_new(level);
  sdy_board_reset(self->page.board);
  sdy_give_move_feedback(self->game, GTK_WIDGET(self), self->context);
  g_signal_connect_swapped(self->game, "changed", G_CALLBACK(on_moved), self);
  g_signal_connect_swapped(self->game, "won", G_CALLBACK(on_won), self);
  gtk_widget_grab_focus(GTK_WIDGET(self->page.board));
  on_moved(self);
}

static void
go_on(SdyTutorialView *self)
{
  if (sdy_game_is_over(self->game) && self->part + 1 < SDY_N_TUTORIAL_PARTS) {
    start_part(self, self->part + 1);
    sdy_board_introduce(self->page.board, adw_window_title_get_title(self->page.title));
  }
}

static void
show_place(SdyTutorialView *self)
{
  self->asked = TRUE;
  gtk_widget_grab_focus(GTK_WIDGET(self->page.board));
  update(self);
}

static void
on_gesture(SdyTutorialView *self, const SdyGesture *gesture)
{
  sdy_game_take_gesture(self->game, gesture, &(SdyToolChoice){ SDY_TOOL_DUCK });
}

static gboolean
on_key(SdyTutorialView *self, const SdyGesture *key)
{
  return sdy_game_take_key(self->game, key);
}

static void
sdy_tutorial_view_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(sdy_tutorial_view_parent_class)->map(widget);
  start_part(SDY_TUTORIAL_VIEW(widget), SDY_TUTORIAL_RULES);
}

static gboolean
sdy_tutorial_view_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(SDY_TUTORIAL_VIEW(widget)->page.board));
}

static void
sdy_tutorial_view_finalize(GObject *object)
{
  g_clear_object(&SDY_TUTORIAL_VIEW(object)->game);
  G_OBJECT_CLASS(sdy_tutorial_view_parent_class)->finalize(object);
}

static void
sdy_tutorial_view_class_init(SdyTutorialViewClass *klass)
{
  static const SdyAction actions[] = {
    SDY_ACTION("tutorial.next", go_on),
    SDY_ACTION("tutorial.show", show_place),
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = sdy_tutorial_view_finalize;
  widget_class->map = sdy_tutorial_view_map;
  widget_class->focus = sdy_focus_children;
  widget_class->grab_focus = sdy_tutorial_view_grab_focus;
  sdy_install_actions(widget_class, actions);
}

static void
sdy_tutorial_view_init(SdyTutorialView *self)
{
}

GtkWidget *
sdy_tutorial_view_new(const SdyContext *context)
{
  SdyTutorialView *self = g_object_new(SDY_TYPE_TUTORIAL_VIEW, NULL);

  self->context = context;
  self->page = sdy_board_page_fill(ADW_BIN(self), context, NULL);
  self->card = sdy_add(self->page.cards, sdy_teacher_card_new(context->shape));
  self->skip = sdy_pill_new(_("Skip"), "link", "win.back");
  gtk_label_set_wrap(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->skip))), FALSE);
  adw_header_bar_pack_end(self->page.header, self->skip);
  adw_window_title_set_title(self->page.title, _("Tutorial"));
  adw_window_title_set_subtitle(self->page.title, _("About two minutes"));
  sdy_add_shortcuts(GTK_WIDGET(self), (const SdyShortcut[]){ { "h", "tutorial.show" }, { NULL } });
  g_signal_connect_swapped(self->page.board, "gesture", G_CALLBACK(on_gesture), self);
  g_signal_connect_swapped(self->page.board, "key", G_CALLBACK(on_key), self);
  return GTK_WIDGET(self);
}
