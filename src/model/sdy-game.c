#include "sdy-game.h"

#include "sdy-history.h"
#include "sdy-referee.h"

struct _SdyGame {
  GObject parent_instance;
  SdyLevel *level;
  SdyHistory *history;
  gboolean won;
  guint hints;
  gint64 banked;        /* microseconds on the clock when it last stopped */
  gint64 running_since; /* monotonic time, or 0 while it is stopped */
};

G_DEFINE_FINAL_TYPE(SdyGame, sdy_game, G_TYPE_OBJECT)

enum {
  CHANGED,
  WON,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
sdy_game_finalize(GObject *object)
{
  SdyGame *self = SDY_GAME(object);

  g_object_unref(self->level);
  sdy_history_free(self->history);
  G_OBJECT_CLASS(sdy_game_parent_class)->finalize(object);
}

static void
sdy_game_class_init(SdyGameClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_game_finalize;
  signals[CHANGED] = g_signal_new("changed", SDY_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[WON] =
      g_signal_new("won", SDY_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sdy_game_init(SdyGame *self)
{
}

SdyGame *
sdy_game_new_resumed(SdyLevel *level, const SdyPosition *position, gint64 milliseconds, guint hints)
{
  SdyGame *self = g_object_new(SDY_TYPE_GAME, NULL);

  self->level = g_object_ref(level);
  self->history = sdy_history_new(sdy_position_ref(position), (GEqualFunc) sdy_position_equal,
                                  (GDestroyNotify) sdy_position_unref);
  self->banked = CLAMP(milliseconds, 0, G_MAXINT64 / 2000) * 1000;
  self->hints = hints;
  return self;
}

SdyGame *
sdy_game_new(SdyLevel *level)
{
  g_autoptr(SdyPosition) empty = sdy_position_new_empty();

  return sdy_game_new_resumed(level, empty, 0, 0);
}

SdyLevel *
sdy_game_get_level(SdyGame *self)
{
  return self->level;
}

const SdyPond *
sdy_game_get_pond(SdyGame *self)
{
  return sdy_level_get_pond(self->level);
}

const SdyPosition *
sdy_game_get_position(SdyGame *self)
{
  return sdy_history_get(self->history);
}

GPtrArray *
sdy_game_dup_positions(SdyGame *self)
{
  GPtrArray *positions = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_position_unref);

  for (guint i = 0; i < sdy_history_get_depth(self->history); i++)
    g_ptr_array_add(positions, sdy_position_ref(sdy_history_get_at(self->history, i)));
  return positions;
}

gboolean
sdy_game_is_won(SdyGame *self)
{
  return self->won;
}

static void
finish_move(SdyGame *self)
{
  const gboolean won = sdy_is_solved(sdy_game_get_pond(self), sdy_game_get_position(self));

  if (won)
    sdy_game_set_clock_running(self, FALSE);
  self->won = won;
  g_signal_emit(self, signals[CHANGED], 0);
  if (won)
    g_signal_emit(self, signals[WON], 0);
}

void
sdy_game_play(SdyGame *self, const SdyPosition *position)
{
  if (!self->won && sdy_history_push(self->history, sdy_position_ref(position)))
    finish_move(self);
}

void
sdy_game_click(SdyGame *self, SdySquare square, SdyClick click)
{
  static const SdyMark next[][3] = {
    /* From: empty, cross, duck. */
    [SDY_CLICK_DUCK] = { SDY_MARK_DUCK, SDY_MARK_DUCK, SDY_MARK_NONE },
    [SDY_CLICK_CROSS] = { SDY_MARK_CROSS, SDY_MARK_NONE, SDY_MARK_CROSS },
    [SDY_CLICK_CYCLE] = { SDY_MARK_CROSS, SDY_MARK_DUCK, SDY_MARK_NONE },
  };

  g_return_if_fail(sdy_square_is_inside(square, sdy_pond_get_size(sdy_game_get_pond(self))));

  const SdyPosition *now = sdy_game_get_position(self);
  g_autoptr(SdyPosition) after =
      sdy_position_with_mark(now, square, next[click][sdy_position_get_mark(now, square)]);
  sdy_game_play(self, after);
}

void
sdy_game_restart(SdyGame *self)
{
  g_autoptr(SdyPosition) empty = sdy_position_new_empty();

  sdy_game_play(self, empty);
}

void
sdy_game_drag(SdyGame *self, SdySquare start, const SdySquareSet *squares)
{
  const SdyPosition *before =
      sdy_history_get_at(self->history, sdy_history_get_depth(self->history) - 1);
  const gboolean erasing = sdy_position_get_mark(before, start) == SDY_MARK_CROSS;
  SdySquareSet without_ducks = *squares;

  if (self->won)
    return;

  sdy_set_subtract(&without_ducks, sdy_position_get_duck_set(before));
  sdy_history_preview(
      self->history,
      sdy_position_with_marks(before, &without_ducks, erasing ? SDY_MARK_NONE : SDY_MARK_CROSS));
  g_signal_emit(self, signals[CHANGED], 0);
}

gboolean
sdy_game_is_dragging(SdyGame *self)
{
  return sdy_history_is_previewing(self->history);
}

void
sdy_game_end_drag(SdyGame *self)
{
  if (!sdy_game_is_dragging(self))
    return;

  sdy_history_commit(self->history);
  finish_move(self);
}

void
sdy_game_cancel_drag(SdyGame *self)
{
  if (!sdy_game_is_dragging(self))
    return;

  sdy_history_cancel(self->history);
  g_signal_emit(self, signals[CHANGED], 0);
}

gboolean
sdy_game_can_undo(SdyGame *self)
{
  return !self->won && sdy_history_can_undo(self->history);
}

gboolean
sdy_game_can_redo(SdyGame *self)
{
  return !self->won && sdy_history_can_redo(self->history);
}

void
sdy_game_undo(SdyGame *self)
{
  if (sdy_game_can_undo(self) && sdy_history_undo(self->history))
    finish_move(self);
}

void
sdy_game_redo(SdyGame *self)
{
  if (sdy_game_can_redo(self) && sdy_history_redo(self->history))
    finish_move(self);
}

static gint64
get_microseconds(SdyGame *self)
{
  return self->banked +
         (self->running_since != 0 ? g_get_monotonic_time() - self->running_since : 0);
}

void
sdy_game_set_clock_running(SdyGame *self, gboolean running)
{
  self->banked = get_microseconds(self);
  self->running_since = running && !self->won ? g_get_monotonic_time() : 0;
}

gint64
sdy_game_get_milliseconds(SdyGame *self)
{
  return get_microseconds(self) / 1000;
}

void
sdy_game_count_hint(SdyGame *self)
{
  self->hints++;
}

guint
sdy_game_get_hints(SdyGame *self)
{
  return self->hints;
}
