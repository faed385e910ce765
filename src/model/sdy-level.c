#include "sdy-level.h"

struct _SdyLevel {
  GObject parent_instance;
  char *name;
  char *extras;
  SdyPond *pond;
  gboolean draft;
};

G_DEFINE_FINAL_TYPE(SdyLevel, sdy_level, G_TYPE_OBJECT)

static void
sdy_level_finalize(GObject *object)
{
  SdyLevel *self = SDY_LEVEL(object);

  g_free(self->name);
  g_free(self->extras);
  sdy_set_pond(&self->pond, NULL);
  G_OBJECT_CLASS(sdy_level_parent_class)->finalize(object);
}

static void
sdy_level_class_init(SdyLevelClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_level_finalize;
}

static void
sdy_level_init(SdyLevel *self)
{
}

SdyLevel *
sdy_level_new(const char *name, const SdyPond *pond, gboolean draft, const char *extras)
{
  g_return_val_if_fail(name != NULL && pond != NULL, NULL);

  SdyLevel *self = g_object_new(SDY_TYPE_LEVEL, NULL);
  self->name = g_strdup(name);
  self->extras = g_strdup(extras);
  self->pond = sdy_pond_ref(pond);
  self->draft = draft != FALSE;
  return self;
}

const char *
sdy_level_get_name(SdyLevel *self)
{
  return self->name;
}

const SdyPond *
sdy_level_get_pond(SdyLevel *self)
{
  return self->pond;
}

gboolean
sdy_level_is_draft(SdyLevel *self)
{
  return self->draft;
}

const char *
sdy_level_get_extras(SdyLevel *self)
{
  return self->extras;
}

SdyLevel *
sdy_level_with_name(SdyLevel *self, const char *name)
{
  return sdy_level_new(name, self->pond, self->draft, self->extras);
}

SdyLevel *
sdy_level_with_pond(SdyLevel *self, const SdyPond *pond)
{
  return sdy_level_new(self->name, pond, self->draft, self->extras);
}

SdyLevel *
sdy_level_with_draft(SdyLevel *self, gboolean draft)
{
  return sdy_level_new(self->name, self->pond, draft, self->extras);
}

char *
sdy_name_without_controls(const char *name)
{
  GString *clean = g_string_sized_new(strlen(name));

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char(p)) {
    const gunichar c = g_utf8_get_char(p);
    const GUnicodeType type = g_unichar_type(c);
    const gboolean control = type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
                             type == G_UNICODE_PARAGRAPH_SEPARATOR;

    g_string_append_unichar(clean, control ? ' ' : c);
  }
  return g_string_free(clean, FALSE);
}

char *
sdy_name_with_number(const char *name, guint number)
{
  g_autofree char *suffix = g_strdup_printf(" (%u)", number);
  const glong room = SDY_MAX_NAME_LENGTH - (glong) strlen(suffix);
  g_autofree char *stem = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), room));

  return g_strconcat(stem, suffix, NULL);
}
