#include "sdy-player.h"

struct _SdyPlayer {
  GObject parent_instance;
  SdyProgress *progress;
  SdyJournal *journal;
  SdyFileSet *move_files;
};

G_DEFINE_FINAL_TYPE(SdyPlayer, sdy_player, G_TYPE_OBJECT)

SdyPlayer *
sdy_player_new(SdyWriter *writer, const char *folder)
{
  SdyPlayer *self = g_object_new(SDY_TYPE_PLAYER, NULL);

  self->progress = sdy_progress_new(writer);
  self->journal = sdy_journal_new(writer, folder, self->progress);
  self->move_files = sdy_move_files_new(writer, folder);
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

SdyFileSet *
sdy_player_get_move_files(SdyPlayer *self)
{
  return self->move_files;
}

void
sdy_player_reset(SdyPlayer *self)
{
  sdy_progress_reset(self->progress);
  sdy_journal_erase(self->journal);
  sdy_file_set_remove_all(self->move_files);
}

static void
sdy_player_finalize(GObject *object)
{
  SdyPlayer *self = SDY_PLAYER(object);

  sdy_file_set_free(self->move_files);
  g_object_unref(self->journal);
  g_object_unref(self->progress);
  G_OBJECT_CLASS(sdy_player_parent_class)->finalize(object);
}

static void
sdy_player_class_init(SdyPlayerClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_player_finalize;
}

static void
sdy_player_init(SdyPlayer *self)
{
}
