#include "sdy-move-files.h"

#include "sdy-disk.h"
#include "sdy-file-writer.h"
#include "sdy-level-fingerprint.h"
#include "sdy-move-log.h"
#include "sdy-places.h"

#define SUFFIX ".moves"

struct SdyMoveFiles {
  char *folder;
  SdyFileWriter *writer;
};

SdyMoveFiles *
sdy_move_files_new(const char *folder)
{
  SdyMoveFiles *self = g_new(SdyMoveFiles, 1);

  *self = (SdyMoveFiles){ sdy_dup_place(folder, SDY_PLACE_MOVES), sdy_file_writer_new() };
  sdy_disk_remove_leftovers(self->folder, g_get_real_time());
  return self;
}

void
sdy_move_files_free(SdyMoveFiles *self)
{
  sdy_file_writer_free(self->writer);
  g_free(self->folder);
  g_free(self);
}

static char *
dup_path(const SdyMoveFiles *self, SdyLevel *level)
{
  return g_strconcat(self->folder, G_DIR_SEPARATOR_S, sdy_level_get_fingerprint(level), SUFFIX,
                     NULL);
}

/* The place of the present move, a space, and the log. */
static GBytes *
write_moves(gpointer data)
{
  const SdyMoves *moves = data;
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%u ", moves->present);
  sdy_move_log_append(text, moves->markings);
  return g_string_free_to_bytes(g_string_append_c(text, '\n'));
}

SdyMoves *
sdy_move_files_load(SdyMoveFiles *self, SdyLevel *level)
{
  g_autofree char *path = dup_path(self, level);
  gconstpointer unwritten = sdy_file_writer_peek(self->writer, path);
  g_autoptr(GBytes) bytes =
      unwritten != NULL ? write_moves((gpointer) unwritten) : sdy_disk_read(path, NULL);

  if (bytes == NULL || g_bytes_get_size(bytes) == 0)
    return NULL;

  g_autofree char *text =
      g_strchomp(g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)));
  char *log = NULL;
  const guint64 present = g_ascii_strtoull(text, &log, 10);
  g_autoptr(GPtrArray) markings =
      *log == ' ' ? sdy_move_log_read(log + 1, sdy_pond_get_size(sdy_level_get_pond(level))) : NULL;

  if (markings == NULL || present >= markings->len)
    return NULL;
  return g_memdup2(&(SdyMoves){ g_ptr_array_ref(markings), (guint) present }, sizeof(SdyMoves));
}

void
sdy_move_files_save(SdyMoveFiles *self, SdyLevel *level, SdyMoves *moves)
{
  g_autofree char *path = dup_path(self, level);

  sdy_file_writer_put(self->writer, path, write_moves, moves, (GDestroyNotify) sdy_moves_free);
}

void
sdy_move_files_flush(SdyMoveFiles *self)
{
  sdy_file_writer_flush(self->writer);
}

void
sdy_move_files_erase(SdyMoveFiles *self)
{
  sdy_file_writer_free(self->writer);
  self->writer = sdy_file_writer_new();
  sdy_disk_remove_old(self->folder, SUFFIX, 0, G_MAXINT64);
}
