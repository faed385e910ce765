/* Running the real soduckyou-cli. Arguments are split as a shell would, but not expanded. */
#pragma once

#include "sdy-test.h"

#define EXAMPLES                                                                                   \
  "[{'name': 'Puddle', 'grid': ['ABBC', 'ABBC', 'ABBD', 'ADDD']},"                                 \
  "{'name': 'Mud Hole', 'draft': true, 'grid': ['AABB', 'AABB', 'CCDD', 'CCDD']},"                 \
  "{'name': 'Pond', 'grid': ['AAAAA', 'AAABC', 'DEBBB', 'DDBBB', 'DDBBB']}]"
#define ONE_SKIPPED                                                                                \
  "[{'name': 'Bad', 'grid': []}, {'name': 'Puddle', 'grid': ['ABBC', 'ABBC', 'ABBD', 'ADDD'], 'by': 1}]"

typedef struct {
  int status;
  char *out;
  char *err;
} SdyRun;

/* The program runs in the test's own folder, in the C locale. */
GSubprocessLauncher *sdy_cli_launcher_new(GSubprocessFlags flags);
GSubprocess *sdy_cli_spawn(GSubprocessLauncher *launcher, const char *arguments);
SdyRun *sdy_cli_run(const char *arguments, const char *input);
void sdy_run_free(SdyRun *run);

/* Asserts the status and, unless NULL, the whole output. Standard error must contain `err`, or be
 * empty if that is NULL. */
void sdy_cli_expect(const char *arguments, const char *input, int status, const char *out,
                    const char *err);
/* Asserts the status, and that the output contains `part`. */
void sdy_cli_expect_part(const char *arguments, const char *input, int status, const char *part);
void sdy_cli_refuse(const char *arguments, const char *input, const char *err);

void sdy_cli_write_file(const char *name, const char *text);
/* NULL when there is no such file. */
char *sdy_cli_read_file(const char *name);
/* A pond in which each row is a patch, as a letter grid. */
char *sdy_cli_stripes(int size, int ducks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyRun, sdy_run_free)
