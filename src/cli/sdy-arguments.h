/* The command line. A function that returns FALSE has printed the reason, unless it says otherwise.
 */
#pragma once

#include "sdy-shape.h"
#include "sdy-technique.h"

/* Flags are taken as bytes, because GLib would read 010 as octal and refuse UTF-8 in the C locale.
 */
#define SDY_VALUE_FLAG(name, letter, variable, description, placeholder)                           \
  {                                                                                                \
    name, letter, 0, G_OPTION_ARG_FILENAME, variable, description, placeholder                     \
  }
#define SDY_SWITCH(name, variable, description)                                                    \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_NONE, variable, description, NULL                                     \
  }

/* What all commands take. */
typedef struct {
  int size; /* 0 when it is not given, like `ducks` */
  int ducks;
  char *level; /* or NULL */
  gboolean json;
  GStrv words; /* what is not a flag */
} SdyArguments;

typedef struct {
  const char *words; /* as --help shows them; NULL for a command that reads no file */
  guint fewest_words;
  guint most_words;
  const GOptionEntry *flags; /* or NULL */
} SdySyntax;

/* The sentence that describes the running command in its help. */
void sdy_arguments_set_summary(const char *summary);
gboolean sdy_arguments_parse(SdyArguments *self, char **argv, const SdySyntax *syntax);
void sdy_arguments_clear(SdyArguments *self);

/* These leave `value` as it is when `text` is NULL. */
gboolean sdy_parse_number(const char *flag, const char *text, guint64 least, guint64 most,
                          guint64 *value);
/* `choices` ends with NULL; `value` gets an index. */
gboolean sdy_parse_choice(const char *flag, const char *text, const char *const *choices,
                          int *value);
gboolean sdy_parse_difficulty(const char *text, SdyDifficulty *value);
gboolean sdy_parse_symmetry(const char *text, SdySymmetry *value);

/* Reads "0 1", "0,1" or "(0, 1)", and prints no message. The square may be off any pond. */
gboolean sdy_parse_square(const char *text, SdySquare *square);
/* What the user typed, as UTF-8. */
char *sdy_typed_to_utf8(const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SdyArguments, sdy_arguments_clear)
