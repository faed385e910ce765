/* The limits on input, and the errors that reading and writing give. */
#pragma once

#include <glib.h>

enum {
  SDY_MAX_FILE_MIB = 64,
  SDY_MAX_FILE_BYTES = SDY_MAX_FILE_MIB * 1024 * 1024,
  SDY_MAX_LEVELS = 200000,
  SDY_MAX_NESTING = 32,
};

#define SDY_FORMAT_ERROR (sdy_format_error_quark())

typedef enum {
  SDY_FORMAT_ERROR_NOT_A_POND, /* a damaged picture, prose, an empty file */
  SDY_FORMAT_ERROR_INVALID,    /* a known format, with a mistake in it */
  SDY_FORMAT_ERROR_LIMIT,
  SDY_FORMAT_ERROR_CANNOT_CARRY, /* the format has no way to write this level */
  /* sdy_vision_load() can still show it, so that the user may point the pond out. */
  SDY_FORMAT_ERROR_NO_POND_IN_PICTURE,
  SDY_FORMAT_ERROR_OTHER_FORMAT, /* only a level file was wanted */
} SdyFormatError;

GQuark sdy_format_error_quark(void);
/* Sets `error` and returns FALSE. */
gboolean sdy_format_fail(GError **error, SdyFormatError code, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
gboolean sdy_check_file_size(guint64 bytes, GError **error);
gboolean sdy_check_level_count(gsize count, GError **error);
gboolean sdy_check_nesting(int depth, GError **error);
/* `name` may be NULL. */
gboolean sdy_check_name_length(const char *name, GError **error);

/* A piece of the user's text, short and harmless enough to go in a message. */
char *sdy_excerpt(const char *text, gssize length);
