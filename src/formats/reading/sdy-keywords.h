/* The words with which other programs and people label the parts of a puzzle. */
#pragma once

#include "sdy-span.h"

typedef enum {
  SDY_KEY_NONE,
  SDY_KEY_DUCKS,
  SDY_KEY_STARS, /* "stars" or "queens" alone: a count, a rating or a total */
  SDY_KEY_SIZE,
  SDY_KEY_NAME,
  SDY_KEY_AUTHOR,
  SDY_KEY_GENRE,
  SDY_KEY_ROW,
  SDY_KEY_COLUMN,
  SDY_KEY_PATCHES, /* such as "regions", which can only be the pond */
  SDY_KEY_GRID,    /* such as "board", which may be the pond */
  SDY_KEY_ANSWER,  /* a solution, or a player's marks */
} SdyKey;

/* Letter case, punctuation and digits do not matter: "STARS_PER_ROW" is "starsPerRow". */
SdyKey sdy_key_classify(SdySpan key);
gboolean sdy_keys_are_alike(SdySpan a, SdySpan b);

/* Reads "4" and a spreadsheet's "4.0". Anything else gives -1. */
int sdy_read_count(SdySpan text);
/* The count in words such as "Place two stars in each row" or "2★". It is 0 when there is none,
 * when they disagree, and for a rating. */
int sdy_find_stated_ducks(SdySpan text);

gboolean sdy_genre_is_ours(SdySpan genre);
/* Whether it is one of the well-known puzzles whose files could pass for a pond's. */
gboolean sdy_genre_is_another(SdySpan genre);
/* Sets `error` to a message that names the genre, and returns FALSE. */
gboolean sdy_refuse_genre(SdySpan genre, GError **error);
