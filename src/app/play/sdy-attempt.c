#include "sdy-attempt.h"

/* Often enough for an even clock, and for a kill to lose less than a second of it. */
enum {
  TICK_MILLISECONDS = 250,
  TICKS_PER_SAVE = 3
};

struct _SdyAttempt {
  GObject parent_instance;
  SdyGame *game;
  SdyProgress *progress;
  guint tick;
  guint ticks;
};

G_DEFINE_FINAL_TYPE(SdyAttempt, sdy_attempt, G_TYPE_OBJECT)

void
sdy_attempt_save(SdyAttempt *self)
{
  if (self->progress == NULL || sdy_game_is_won(self->game) || sdy_game_is_dragging(self->game))
    return;

  SdyLevel *level = sdy_game_get_level(self->game);
  const guint hints = sdy_game_get_hints(self->game);
  g_autoptr(SdyPosition) position = sdy_position_ref(sdy_game_get_position(self->game));
  const gboolean only_looked_at = sdy_position_is_empty(position) && hints == 0 &&
                                  sdy_progress_get_board(self->progress, level) == NULL;

  if (!only_looked_at)
    sdy_progress_save_board(self->progress, &(SdySavedBoard){ level, position,
                                                              sdy_game_get_milliseconds(self->game),
                                                              hints, hints > 0 });
}

static gboolean
on_tick(gpointer data)
{
  SdyAttempt *self = data;

  if (++self->ticks % TICKS_PER_SAVE == 0)
    sdy_attempt_save(self);
  g_signal_emit_by_name(self, "tick");
  return G_SOURCE_CONTINUE;
}

void
sdy_attempt_set_running(SdyAttempt *self, gboolean running)
{
  running = running && !sdy_game_is_won(self->game);
  if (running == (self->tick != 0))
    return;

  sdy_game_set_clock_running(self->game, running);
  if (running) {
    self->tick = g_timeout_add(TICK_MILLISECONDS, on_tick, self);
  } else {
    g_clear_handle_id(&self->tick, g_source_remove);
    sdy_attempt_save(self);
  }
}

static void
on_won(SdyAttempt *self)
{
  SdyLevel *level = sdy_game_get_level(self->game);
  const SdySolve solve = { sdy_game_get_milliseconds(self->game),
                           sdy_game_get_hints(self->game) > 0,
                           *sdy_position_get_duck_set(sdy_game_get_position(self->game)) };
  const SdySolve *best =
      self->progress != NULL ? sdy_progress_get_solve(self->progress, level) : NULL;
  g_autofree SdySolve *earlier = g_memdup2(best, sizeof *best);

  sdy_attempt_set_running(self, FALSE);
  if (self->progress != NULL)
    sdy_progress_record_solve(self->progress, level, &solve);
  g_signal_emit_by_name(self, "won", earlier);
}

SdyGame *
sdy_attempt_get_game(SdyAttempt *self)
{
  return self->game;
}

static void
sdy_attempt_finalize(GObject *object)
{
  SdyAttempt *self = SDY_ATTEMPT(object);

  sdy_attempt_set_running(self, FALSE);
  g_object_unref(self->game);
  g_clear_object(&self->progress);
  G_OBJECT_CLASS(sdy_attempt_parent_class)->finalize(object);
}

static void
sdy_attempt_class_init(SdyAttemptClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_attempt_finalize;
  g_signal_new("tick", SDY_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("won", SDY_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
}

static void
sdy_attempt_init(SdyAttempt *self)
{
}

SdyAttempt *
sdy_attempt_new(SdyLevel *level, SdyProgress *progress)
{
  SdyAttempt *self = g_object_new(SDY_TYPE_ATTEMPT, NULL);
  const SdySavedBoard *saved = progress != NULL ? sdy_progress_get_board(progress, level) : NULL;

  g_set_object(&self->progress, progress);
  self->game = saved != NULL ? sdy_game_new_resumed(level, saved->position, saved->milliseconds,
                                                    MAX(saved->hints, saved->helped ? 1U : 0U))
                             : sdy_game_new(level);
  g_signal_connect_object(self->game, "changed", G_CALLBACK(sdy_attempt_save), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->game, "won", G_CALLBACK(on_won), self, G_CONNECT_SWAPPED);
  return self;
}
