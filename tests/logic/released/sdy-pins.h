/* A pin is a line "question = answer", whose answer was recorded with a released program. The
 * answer is a digest of all results, then how many there were of each kind.
 *
 * `record` compiles this file against old releases, so it may use only what they have too. */
#pragma once

#include <glib.h>

/* What the code that this is linked with answers. NULL when it needs a corpus that is not there. */
char *sdy_pin_answer(const char *question);
/* The lines of a pin file. */
GStrv sdy_pins_load(const char *path);
/* NULL for a comment or an empty line. */
char *sdy_pin_dup_question(const char *line);
