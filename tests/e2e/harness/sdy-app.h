/* The real program under test, with a home folder that lasts for one test.
 *
 *   SDY_E2E_COMMAND  runs this, such as an installed copy, instead of the one just built
 *   SDY_E2E_SHOTS    a folder for pictures of the screen (needs ImageMagick) */
#pragma once

#include "sdy-tree.h"

/* Refuses to run outside tests/scripts/with-display: the clicks would land on the user's desktop.
 */
void sdy_e2e_init(int *argc, char ***argv);
/* Adds a test that gets a new home, in which the rules have been seen and nothing is animated. */
void sdy_e2e_add(const char *path, void (*test)(void));

/* These take effect at the next start. `value` is the text of a GVariant; NULL unsets. */
void sdy_app_set_preference(const char *key, const char *value);
void sdy_app_setenv(const char *name, const char *value);
/* Writes a file in the home folder and returns its path. */
char *sdy_app_write_file(const char *name, const char *text);

/* Empty if there is no such file. */
char *sdy_app_read_file(const char *name);
gboolean sdy_app_file_has(const char *name, const char *part);

/* Starts it and waits for its window. `file` may be NULL. */
void sdy_app_start(const char *file);
/* Runs a second copy, which must end by itself. */
void sdy_app_launch_again(const char *file);
/* Until it is called with 0, the running program cannot write a larger file. */
void sdy_app_limit_files(gsize bytes);
void sdy_app_kill(void);
/* As logging out does. It must end by itself. */
void sdy_app_terminate(void);
/* Waits for it to end with status 0, having warned of nothing. */
void sdy_app_wait_for_exit(void);
void sdy_app_take_picture(const char *name);

/* Runs a tool to its successful end and returns what it printed. */
char *sdy_run_tool(const char *const *argv);
/* Starts a tool that ends with the test program at the latest. */
GSubprocess *sdy_start_tool(const char *const *argv);
/* A short pause between two looks. Fails the test, showing the window and the program's output,
 * if the program has ended or the wait has gone on for too long. */
void sdy_app_keep_waiting(gint64 since, const char *what);

#define SDY_WAIT_FOR(condition, what)                                                              \
  for (const gint64 since_ = g_get_monotonic_time(); !(condition);)                                \
  sdy_app_keep_waiting(since_, (what))
