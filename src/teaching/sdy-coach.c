#include "sdy-coach.h"

#include "sdy-solver.h"

struct _SdyCoach {
  GObject parent_instance;
  SdyGame *game;
  SdyCoachState state;
  GCancellable *cancellable;
  GPtrArray *positions; /* those that led to the position asked about */
  SdyHint *hint;
  GPtrArray *frames;
  SdySquareSet squares;
  gboolean wants_reason; /* Hint was pressed again while thinking */
};

typedef struct {
  SdyPond *pond;
  GPtrArray *positions;
  gboolean auto_crosses;
} Question;

G_DEFINE_FINAL_TYPE(SdyCoach, sdy_coach, G_TYPE_OBJECT)

static guint changed_signal;

static void
question_free(gpointer data)
{
  Question *question = data;

  sdy_pond_unref(question->pond);
  g_ptr_array_unref(question->positions);
  g_free(question);
}

static void
set_state(SdyCoach *self, SdyCoachState state)
{
  if (self->state == state)
    return;

  self->state = state;
  g_signal_emit(self, changed_signal, 0);
}

static const SdyPosition *
get_asked_position(SdyCoach *self)
{
  return g_ptr_array_index(self->positions, self->positions->len - 1);
}

static void
forget(SdyCoach *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_pointer(&self->positions, g_ptr_array_unref);
  g_clear_pointer(&self->hint, sdy_hint_free);
  g_clear_pointer(&self->frames, g_ptr_array_unref);
  self->wants_reason = FALSE;
}

void
sdy_coach_dismiss(SdyCoach *self)
{
  forget(self);
  set_state(self, SDY_COACH_SILENT);
}

static void
find_hint(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;

  g_task_return_pointer(
      task, sdy_find_hint(question->pond, question->positions, question->auto_crosses, cancellable),
      (GDestroyNotify) sdy_hint_free);
}

/* The tasks hold no reference to the coach. It cancels them when it goes, and then they yield NULL.
 */
static void
on_hint_found(GObject *source, GAsyncResult *result, gpointer data)
{
  static const SdyCoachState states[] = {
    [SDY_HINT_STEP] = SDY_COACH_NUDGE,      [SDY_HINT_MISTAKE] = SDY_COACH_MISTAKE,
    [SDY_HINT_SOLVED] = SDY_COACH_SILENT,   [SDY_HINT_NO_SOLUTION] = SDY_COACH_NO_SOLUTION,
    [SDY_HINT_UNKNOWN] = SDY_COACH_STUMPED,
  };
  SdyHint *hint = g_task_propagate_pointer(G_TASK(result), NULL);
  SdyCoach *self = data;

  if (hint == NULL)
    return;

  self->hint = hint;
  self->frames = sdy_frames_for_hint(sdy_game_get_pond(self->game), get_asked_position(self), hint);
  self->squares = hint->wrong;
  if (hint->kind == SDY_HINT_STEP)
    sdy_game_get_help(self->game)->hints[hint->step->technique]++;
  else if (hint->kind == SDY_HINT_MISTAKE)
    sdy_game_get_help(self->game)->mistakes++;
  set_state(self, hint->kind == SDY_HINT_STEP && self->wants_reason ? SDY_COACH_REASON
                                                                    : states[hint->kind]);
}

static void
find_solution(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  const SdySolveResult result =
      sdy_solve(question->pond, &(SdySolveOptions){ .limit = 1, .budget = SDY_BUDGET_UNLIMITED },
                cancellable);

  g_task_return_pointer(task, g_memdup2(&result, sizeof result), g_free);
}

static void
on_solution_found(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree SdySolveResult *found = g_task_propagate_pointer(G_TASK(result), NULL);
  SdyCoach *self = data;

  if (found == NULL)
    return;

  self->squares = found->first;
  if (found->count > 0)
    sdy_game_get_help(self->game)->saw_solution = TRUE;
  set_state(self, found->count > 0 ? SDY_COACH_SOLUTION : SDY_COACH_NO_SOLUTION);
}

static void
think(SdyCoach *self, gboolean auto_crosses, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  Question *question = g_new(Question, 1);

  forget(self);
  self->cancellable = g_cancellable_new();
  self->positions = sdy_game_dup_positions(self->game);
  *question = (Question){ sdy_pond_ref(sdy_game_get_pond(self->game)),
                          g_ptr_array_ref(self->positions), auto_crosses };

  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, done, self);
  g_task_set_task_data(task, question, question_free);
  g_task_run_in_thread(task, work);
  set_state(self, SDY_COACH_THINKING);
}

void
sdy_coach_ask(SdyCoach *self, gboolean auto_crosses)
{
  if (self->state == SDY_COACH_THINKING)
    self->wants_reason = TRUE;
  else if (self->state == SDY_COACH_NUDGE)
    set_state(self, SDY_COACH_REASON);
  else if (self->state != SDY_COACH_REASON && self->state != SDY_COACH_MISTAKE)
    think(self, auto_crosses, find_hint, on_hint_found);
}

void
sdy_coach_show_solution(SdyCoach *self)
{
  think(self, FALSE, find_solution, on_solution_found);
}

static SdyPosition *
advised_position(SdyCoach *self)
{
  const SdyPosition *now = sdy_game_get_position(self->game);
  g_autoptr(SdyPosition) empty = sdy_position_new_empty();

  switch (self->state) {
  case SDY_COACH_REASON:
    return sdy_step_apply(self->hint->step, now);
  case SDY_COACH_SOLUTION:
    return sdy_position_with_marks(empty, &self->squares, SDY_MARK_DUCK);
  case SDY_COACH_MISTAKE:
    /* A board that release 1.0 saved has no history to go back through. */
    return sdy_position_with_marks(now, &self->squares, SDY_MARK_NONE);
  default:
    return NULL;
  }
}

void
sdy_coach_apply(SdyCoach *self)
{
  g_autoptr(SdyPosition) position = advised_position(self);
  const int last_sound = self->state == SDY_COACH_MISTAKE ? self->hint->last_sound : -1;

  if (position == NULL)
    return;
  if (last_sound >= 0) {
    sdy_coach_dismiss(self);
    sdy_game_go_back(self->game, last_sound);
    return;
  }

  SdyMarkings *markings = sdy_game_begin_move(self->game);

  sdy_markings_set_position(markings, position);
  sdy_coach_dismiss(self);
  sdy_game_finish_move(self->game, markings);
}

/* Whether the moves since the hint are a part of its step, but not yet all of it. */
static gboolean
is_following_step(SdyCoach *self, const SdyStep *step)
{
  const SdyPosition *now = sdy_game_get_position(self->game);
  g_autoptr(SdyPosition) goal = sdy_step_apply(step, get_asked_position(self));
  g_autoptr(SdyPosition) completed = sdy_step_apply(step, now);
  SdySquareSet against = step->ducks;

  sdy_set_intersect(&against, sdy_position_get_crosses(now));
  SDY_FOR_EACH_IN_SET (duck, sdy_position_get_duck_set(now)) {
    if (sdy_set_has(&step->crosses, duck))
      return FALSE;
  }
  return sdy_set_is_empty(&against) && sdy_position_equal(completed, goal) &&
         !sdy_position_equal(now, goal);
}

static void
on_game_changed(SdyCoach *self)
{
  const SdyStep *step = sdy_coach_get_step(self);
  const gboolean still_useful =
      self->state == SDY_COACH_SOLUTION || (step != NULL && is_following_step(self, step));

  if (!still_useful || sdy_game_is_won(self->game))
    sdy_coach_dismiss(self);
}

static void
sdy_coach_finalize(GObject *object)
{
  SdyCoach *self = SDY_COACH(object);

  forget(self);
  g_object_unref(self->game);
  G_OBJECT_CLASS(sdy_coach_parent_class)->finalize(object);
}

static void
sdy_coach_class_init(SdyCoachClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_coach_finalize;
  changed_signal = g_signal_new("changed", SDY_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
sdy_coach_init(SdyCoach *self)
{
}

SdyCoach *
sdy_coach_new(SdyGame *game)
{
  SdyCoach *self = g_object_new(SDY_TYPE_COACH, NULL);

  self->game = g_object_ref(game);
  g_signal_connect_object(game, "changed", G_CALLBACK(on_game_changed), self, G_CONNECT_SWAPPED);
  return self;
}

SdyCoachState
sdy_coach_get_state(SdyCoach *self)
{
  return self->state;
}

const SdyStep *
sdy_coach_get_step(SdyCoach *self)
{
  return self->state == SDY_COACH_NUDGE || self->state == SDY_COACH_REASON ? self->hint->step
                                                                           : NULL;
}

GPtrArray *
sdy_coach_get_frames(SdyCoach *self)
{
  return self->frames;
}

gboolean
sdy_coach_blames_together(SdyCoach *self)
{
  return self->state == SDY_COACH_MISTAKE && self->hint->only_together;
}

const SdySquareSet *
sdy_coach_get_squares(SdyCoach *self)
{
  return &self->squares;
}
