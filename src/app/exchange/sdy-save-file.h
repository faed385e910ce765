/* Asking where to save, and writing a file that takes a while to make. */
#pragma once

#include "sdy-chore.h"

typedef void (*SdyPlaceChosen)(SdyWindow *window, GFile *file, gpointer data);
/* Suggests `name`, made safe, with the suffix. The data is freed whether or not a file is chosen.
 */
void sdy_ask_where_to_save(SdyWindow *window, const char *name, const char *suffix,
                           SdyPlaceChosen chosen, gpointer data, GDestroyNotify free_data);

/* Between these two, the application shows as busy and outlives its window, so that closing that
 * does not cut a file short. */
void sdy_begin_writing(void);
void sdy_end_writing(void);

void sdy_tell_saved(SdyWindow *window, GFile *file);

/* Runs on another thread. When it returns NULL, it sets the error. */
typedef GBytes *(*SdyMakeBytes)(SdyChore *chore, gpointer data, GError **error);
/* Asks where, makes the contents as a chore, writes them, and says how it went. */
void sdy_save_as(SdyWindow *window, const char *name, const char *suffix, SdyMakeBytes make,
                 gpointer data, GDestroyNotify free_data);
