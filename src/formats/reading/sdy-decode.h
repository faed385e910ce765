/* From a file's bytes to plain text. */
#pragma once

#include <glib.h>

/* Valid UTF-8 with "\n" line ends and no byte order mark or code fence; every line keeps its
 * number. When the bytes were read as Windows-1252, `invalid_line` gets the line of the first one
 * that is not UTF-8, and otherwise 0. */
char *sdy_decode(GBytes *bytes, guint *invalid_line, GError **error);
