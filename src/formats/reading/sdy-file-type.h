/* What the system takes a file for. That is a guess, which a level named “%PDF-” can mislead. */
#pragma once

#include <glib.h>

gboolean sdy_file_is_picture(GBytes *bytes);
/* Fails, naming the kind, for a document or an archive. */
gboolean sdy_check_file_type(GBytes *bytes, GError **error);
