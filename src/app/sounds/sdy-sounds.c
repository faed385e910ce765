#include "sdy-sounds.h"

#include <gtk/gtk.h>

enum {
  LOAD_MILLISECONDS = 120
};

struct _SdySounds {
  GObject parent_instance;
  GSettings *settings;
  GtkMediaStream *streams[SDY_N_SOUNDS];
  int loaded;
  guint loader;
};

G_DEFINE_FINAL_TYPE(SdySounds, sdy_sounds, G_TYPE_OBJECT)

static gboolean
load_next(gpointer data)
{
  static const char *const names[SDY_N_SOUNDS] = { "duck", "cross", "clash", "win" };
  SdySounds *self = data;
  g_autofree char *path = g_strdup_printf("/soduckyou/sounds/%s.wav", names[self->loaded]);

  self->streams[self->loaded] = gtk_media_file_new_for_resource(path);
  if (++self->loaded < SDY_N_SOUNDS)
    return G_SOURCE_CONTINUE;

  self->loader = 0;
  return G_SOURCE_REMOVE;
}

void
sdy_sounds_prepare(SdySounds *self)
{
  if (self->loaded == 0 && self->loader == 0 && g_settings_get_boolean(self->settings, "sounds"))
    self->loader = g_timeout_add_full(G_PRIORITY_LOW, LOAD_MILLISECONDS, load_next, self, NULL);
}

void
sdy_sounds_play(SdySounds *self, SdySound sound)
{
  GtkMediaStream *stream = self->streams[sound];

  sdy_sounds_prepare(self);
  if (stream == NULL || gtk_media_stream_get_error(stream) != NULL ||
      !g_settings_get_boolean(self->settings, "sounds"))
    return;
  if (gtk_media_stream_get_playing(stream))
    gtk_media_stream_seek(stream, 0);
  else
    gtk_media_stream_play(stream);
}

static void
sdy_sounds_finalize(GObject *object)
{
  SdySounds *self = SDY_SOUNDS(object);

  g_clear_handle_id(&self->loader, g_source_remove);
  for (int sound = 0; sound < SDY_N_SOUNDS; sound++)
    g_clear_object(&self->streams[sound]);
  g_object_unref(self->settings);
  G_OBJECT_CLASS(sdy_sounds_parent_class)->finalize(object);
}

static void
sdy_sounds_class_init(SdySoundsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_sounds_finalize;
}

static void
sdy_sounds_init(SdySounds *self)
{
}

SdySounds *
sdy_sounds_new(GSettings *settings)
{
  SdySounds *self = g_object_new(SDY_TYPE_SOUNDS, NULL);

  self->settings = g_object_ref(settings);
  return self;
}
