/* A pond's rules in words, for the window, the terminal and paper. */
#pragma once

#include "sdy-pond.h"

/* "Two ducks in every row, column and patch. No two may touch." */
char *sdy_say_rule(const SdyPond *pond);
/* "Head Start"; NULL for a classic pond. */
const char *sdy_say_kind(SdyKind kind);
/* What the kind adds to the rules, in words that suit every pond of that kind. */
const char *sdy_say_kind_rule(SdyKind kind);
