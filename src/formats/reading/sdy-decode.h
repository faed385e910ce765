/* From a file's bytes to plain text. */
#pragma once

#include <glib.h>

/* Valid UTF-8 with "\n" line ends and no byte order mark or code fence; every line keeps its
 * number. The bytes must be UTF-8, or what their byte order mark says. */
char *sdy_decode(GBytes *bytes, GError **error);
