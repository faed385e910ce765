#include "sdy-move-feedback.h"

#include "sdy-compat.h"
#include "sdy-move-sentences.h"
#include "sdy-sentences.h"

typedef struct {
  GtkWidget *widget;
  const SdyContext *context;
  SdyMarkings *sounded; /* as at the last sound: a drag sounds each square */
  SdyMarkings *spoken;  /* as at the last announcement: a drag is spoken when it ends */
} Feedback;

static void
feedback_free(gpointer data, GClosure *closure)
{
  Feedback *self = data;

  sdy_markings_unref(self->sounded);
  sdy_markings_unref(self->spoken);
  g_free(self);
}

static gboolean
shows_conflicts(const Feedback *self)
{
  return g_settings_get_boolean(self->context->settings, "show-conflicts");
}

static void
sound(const Feedback *self, SdyGame *game)
{
  const SdyPosition *position = sdy_game_get_position(game);
  SdySquareSet ducks = *sdy_position_get_duck_set(position);
  SdySquareSet crosses = *sdy_position_get_crosses(position);

  sdy_set_subtract(&ducks, sdy_position_get_duck_set(self->sounded->position));
  sdy_set_subtract(&crosses, sdy_position_get_crosses(self->sounded->position));
  if (!sdy_set_is_empty(&ducks)) {
    SdySquareSet clashing = sdy_offending_ducks(sdy_game_get_pond(game), position);

    sdy_set_intersect(&clashing, &ducks);
    sdy_sounds_play(self->context->sounds, shows_conflicts(self) && !sdy_set_is_empty(&clashing)
                                               ? SDY_SOUND_CLASH
                                               : SDY_SOUND_DUCK);
  } else if (!sdy_set_is_empty(&crosses)) {
    sdy_sounds_play(self->context->sounds, SDY_SOUND_CROSS);
  }
}

static void
speak(const Feedback *self, SdyGame *game)
{
  const SdyPond *pond = sdy_game_get_pond(game);
  const SdyMarkings *markings = sdy_game_get_markings(game);
  g_autofree char *move = sdy_say_move(self->spoken, markings);
  g_autofree char *state = shows_conflicts(self) ? sdy_say_fault(pond, markings, TRUE) : NULL;

  if (move == NULL)
    return;
  if (state == NULL && sdy_position_get_n_ducks(markings->position) !=
                           sdy_position_get_n_ducks(self->spoken->position))
    state = sdy_say_duck_count(pond, markings->position);

  g_autofree char *text = g_strjoin(" ", move, state, NULL);
  sdy_announce(self->widget, text);
}

static void
keep(SdyMarkings **slot, SdyGame *game)
{
  g_autoptr(SdyMarkings) old = *slot;

  *slot = sdy_markings_ref(sdy_game_get_markings(game));
}

static void
on_changed(SdyGame *game, Feedback *self)
{
  /* The winning move makes no sound and is not announced, since that would cut off the win's own.
   */
  if (sdy_game_is_won(game))
    sdy_withdraw_announcement(self->widget);
  else
    sound(self, game);
  keep(&self->sounded, game);
  if (sdy_game_is_dragging(game))
    return;
  if (!sdy_game_is_won(game))
    speak(self, game);
  keep(&self->spoken, game);
}

void
sdy_give_move_feedback(SdyGame *game, GtkWidget *widget, const SdyContext *context)
{
  Feedback *self = g_new(Feedback, 1);

  *self = (Feedback){ widget, context };
  keep(&self->sounded, game);
  keep(&self->spoken, game);
  g_signal_connect_data(game, "changed", G_CALLBACK(on_changed), self, feedback_free, 0);
  sdy_sounds_prepare(context->sounds);
}
