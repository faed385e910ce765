#include "sdy-player.h"

#include <glib/gi18n.h>

enum {
  RETRY_SECONDS = 5
};

struct _SdyPlayer {
  GObject parent_instance;
  SdyProgress *progress;
  SdyJournal *journal;
  SdyMoveFiles *move_files;
  char *save_error;
  guint retry_timer;
};

G_DEFINE_FINAL_TYPE(SdyPlayer, sdy_player, G_TYPE_OBJECT)

enum {
  PROP_SAVE_ERROR = 1
};

static gboolean
on_retry_timer(gpointer self)
{
  sdy_player_retry(self);
  return G_SOURCE_CONTINUE;
}

static void
update_save_error(SdyPlayer *self)
{
  g_autofree char *progress_cause = sdy_progress_dup_save_error(self->progress);
  const char *cause =
      progress_cause != NULL ? progress_cause : sdy_journal_get_save_error(self->journal);
  g_autofree char *old = self->save_error;

  /* Translators: %s is the cause. */
  self->save_error =
      cause != NULL ? g_strdup_printf(_("Your progress could not be saved: %s"), cause) : NULL;
  g_clear_handle_id(&self->retry_timer, g_source_remove);
  if (cause != NULL)
    self->retry_timer = g_timeout_add_seconds(RETRY_SECONDS, on_retry_timer, self);
  if (g_strcmp0(old, self->save_error) != 0)
    g_object_notify(G_OBJECT(self), "save-error");
}

SdyPlayer *
sdy_player_new(const char *folder)
{
  SdyPlayer *self = g_object_new(SDY_TYPE_PLAYER, NULL);

  self->progress = sdy_progress_new();
  self->journal = sdy_journal_new(folder, self->progress);
  self->move_files = sdy_move_files_new(folder);
  g_signal_connect_object(self->progress, "save-error-changed", G_CALLBACK(update_save_error), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->journal, "save-error-changed", G_CALLBACK(update_save_error), self,
                          G_CONNECT_SWAPPED);
  return self;
}

SdyProgress *
sdy_player_get_progress(SdyPlayer *self)
{
  return self->progress;
}

SdyJournal *
sdy_player_get_journal(SdyPlayer *self)
{
  return self->journal;
}

SdyMoveFiles *
sdy_player_get_move_files(SdyPlayer *self)
{
  return self->move_files;
}

void
sdy_player_reset(SdyPlayer *self)
{
  sdy_journal_erase(self->journal);
  sdy_move_files_erase(self->move_files);
  sdy_progress_reset(self->progress);
}

const char *
sdy_player_get_save_error(SdyPlayer *self)
{
  return self->save_error;
}

void
sdy_player_retry(SdyPlayer *self)
{
  sdy_progress_retry(self->progress);
  sdy_journal_retry(self->journal);
}

gboolean
sdy_player_flush(SdyPlayer *self)
{
  sdy_progress_flush(self->progress);
  sdy_journal_flush(self->journal);
  sdy_move_files_flush(self->move_files);
  update_save_error(self);
  return self->save_error == NULL;
}

static void
sdy_player_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string(value, SDY_PLAYER(object)->save_error);
}

static void
sdy_player_finalize(GObject *object)
{
  SdyPlayer *self = SDY_PLAYER(object);

  g_clear_handle_id(&self->retry_timer, g_source_remove);
  sdy_move_files_free(self->move_files);
  g_object_unref(self->journal);
  g_object_unref(self->progress);
  g_free(self->save_error);
  G_OBJECT_CLASS(sdy_player_parent_class)->finalize(object);
}

static void
sdy_player_class_init(SdyPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = sdy_player_get_property;
  object_class->finalize = sdy_player_finalize;
  g_object_class_install_property(object_class, PROP_SAVE_ERROR,
                                  g_param_spec_string("save-error", NULL, NULL, NULL,
                                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
sdy_player_init(SdyPlayer *self)
{
}
