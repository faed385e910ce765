/* A level: a named pond. It is immutable, so a list of levels can go to another thread. */
#pragma once

#include "sdy-pond.h"

#include <glib-object.h>

enum {
  SDY_MAX_NAME_LENGTH = 200
}; /* in characters */

#define SDY_TYPE_LEVEL (sdy_level_get_type())
G_DECLARE_FINAL_TYPE(SdyLevel, sdy_level, SDY, LEVEL, GObject)

/* `extras` is the level's other members as the text of a JSON object, or NULL. */
SdyLevel *sdy_level_new(const char *name, const SdyPond *pond, gboolean draft, const char *extras);

const char *sdy_level_get_name(SdyLevel *self);
const SdyPond *sdy_level_get_pond(SdyLevel *self);
gboolean sdy_level_is_draft(SdyLevel *self);
const char *sdy_level_get_extras(SdyLevel *self);

SdyLevel *sdy_level_with_name(SdyLevel *self, const char *name);
SdyLevel *sdy_level_with_pond(SdyLevel *self, const SdyPond *pond);
SdyLevel *sdy_level_with_draft(SdyLevel *self, gboolean draft);

/* The name with control characters replaced by spaces. */
char *sdy_name_without_controls(const char *name);
/* `Name (2)`, shortened so that it stays within the longest name. */
char *sdy_name_with_number(const char *name, guint number);
