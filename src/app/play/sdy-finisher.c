#include "sdy-finisher.h"

#include "sdy-givens.h"
#include "sdy-last-ducks.h"
#include "sdy-ui.h"

enum {
  MILLISECONDS_FOR_A_DUCK = 220,
  MILLISECONDS_FOR_ALL = 1500, /* at most, since the clock runs on */
};

struct _SdyFinisher {
  GObject parent_instance;
  SdyGame *game;
  SdyPosition *solved;
  int n_shown; /* of its ducks */
  guint timer;
};

G_DEFINE_FINAL_TYPE(SdyFinisher, sdy_finisher, G_TYPE_OBJECT)

void
sdy_finisher_stop(SdyFinisher *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->solved, sdy_position_unref);
  g_clear_object(&self->game);
  self->n_shown = 0;
}

static gboolean
land_next(gpointer data)
{
  SdyFinisher *self = data;

  if (self->n_shown < sdy_position_get_n_ducks(self->solved)) {
    self->n_shown++;
    g_signal_emit_by_name(self, "landed");
    return G_SOURCE_CONTINUE;
  }

  g_autoptr(SdyGame) game = g_steal_pointer(&self->game);
  g_autoptr(SdyPosition) solved = g_steal_pointer(&self->solved);
  sdy_finisher_stop(self);
  sdy_game_play(game, solved);
  return G_SOURCE_REMOVE;
}

void
sdy_finisher_try(SdyFinisher *self, SdyGame *game)
{
  const SdyPosition *position = sdy_game_get_position(game);
  g_autoptr(SdyPosition) start = sdy_position_new_start(sdy_game_get_pond(game));

  sdy_finisher_stop(self);
  if (sdy_game_is_over(game) || sdy_game_is_dragging(game) || sdy_game_can_redo(game) ||
      sdy_game_get_markings(game)->before_trial != NULL || sdy_position_equal(position, start))
    return;
  self->solved = sdy_place_last_ducks(sdy_game_get_pond(game), position);
  if (self->solved == NULL)
    return;

  self->game = g_object_ref(game);
  self->n_shown = sdy_position_get_n_ducks(position);

  const int steps = sdy_position_get_n_ducks(self->solved) - self->n_shown + 1;
  self->timer =
      g_timeout_add(MIN(MILLISECONDS_FOR_A_DUCK, MILLISECONDS_FOR_ALL / steps), land_next, self);
}

void
sdy_finisher_add_to_scene(SdyFinisher *self, SdyScene *scene)
{
  SdySquareSet ducks = { 0 };

  for (int i = 0; i < self->n_shown; i++)
    sdy_set_add(&ducks, sdy_position_get_ducks(self->solved)[i]);
  sdy_scene_put(scene, &ducks, SDY_SIGN_DUCK, SDY_INK_PLAIN);
}

static void
sdy_finisher_dispose(GObject *object)
{
  sdy_finisher_stop(SDY_FINISHER(object));
  G_OBJECT_CLASS(sdy_finisher_parent_class)->dispose(object);
}

static void
sdy_finisher_class_init(SdyFinisherClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sdy_finisher_dispose;
  sdy_add_plain_signals(SDY_TYPE_FINISHER, "landed");
}

static void
sdy_finisher_init(SdyFinisher *self)
{
}
