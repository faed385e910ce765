/* From a file's bytes to plain text. */
#pragma once

#include <glib.h>

/* Valid UTF-8 with "\n" line ends and no byte order mark or code fence; every line keeps its
 * number. Fails, naming what it is, for anything that is not text. */
char *sdy_decode(GBytes *bytes, gboolean *was_windows_1252, GError **error);
/* Says that the input is a picture, and returns FALSE. */
gboolean sdy_refuse_picture(GError **error);
