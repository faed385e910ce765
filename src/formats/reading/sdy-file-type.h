/* Telling the user what a file is when it is not a pond. */
#pragma once

#include <glib.h>

/* Fails, naming the kind, when the system takes the bytes for a picture, a document or an archive.
 * That is a guess, which a level named “%PDF-” can mislead. */
gboolean sdy_check_file_type(GBytes *bytes, GError **error);
