/* Output for people. It is UTF-8 in every locale, and only the main thread writes it. */
#pragma once

#include "sdy-level.h"
#include "sdy-position.h"

/* If standard output cannot be written, these say so and end the program with status 2. */
void sdy_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
void sdy_print_bytes(GBytes *bytes);
void sdy_print_version(void);
void sdy_flush_output(void);

gboolean sdy_output_is_terminal(void);
/* One line on standard error. Control characters are dropped, so any text is safe in it. */
void sdy_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Shown only on a terminal, and only once the work has proved slow. Any output clears it. */
void sdy_show_percentage(double fraction);
void sdy_clear_percentage(void);

/* "Puddle (4 × 4)", with a mark on a draft. */
char *sdy_say_level(SdyLevel *level);
/* The pond with its row and column numbers. `ducks` may be NULL. */
void sdy_print_pond(const SdyPond *pond, const SdySquareSet *ducks);
/* The pond, then the win or at most `shown` lines of the referee's report. */
void sdy_print_position(const SdyPond *pond, const SdyPosition *position, guint shown);
