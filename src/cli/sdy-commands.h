/* The commands. Each gets the arguments from its own name on. */
#pragma once

typedef enum {
  SDY_EXIT_DONE,
  SDY_EXIT_PARTLY,  /* a level was skipped, failed its check, or could not be made or written */
  SDY_EXIT_REFUSED, /* bad usage or an unreadable file */
} SdyExit;

SdyExit sdy_run_check(char **argv);
SdyExit sdy_run_convert(char **argv);
SdyExit sdy_run_explain(char **argv);
SdyExit sdy_run_generate(char **argv);
SdyExit sdy_run_journal(char **argv);
SdyExit sdy_run_list(char **argv);
SdyExit sdy_run_play(char **argv);
SdyExit sdy_run_referee(char **argv);
SdyExit sdy_run_repair(char **argv);
SdyExit sdy_run_solve(char **argv);
