/* Asking where to save, and writing a file that takes a while to make. */
#pragma once

#include "sdy-slow-work.h"

typedef void (*SdySaveFileChosen)(const SdyContext *context, GFile *file, gpointer data);
/* Asks over `parent`, and suggests `name`, made safe, with the suffix. The data is freed whether or
 * not a file is chosen. */
void sdy_ask_where_to_save(const SdyContext *context, GtkWidget *parent, const char *name,
                           const char *suffix, SdySaveFileChosen chosen, gpointer data,
                           GDestroyNotify free_data);

/* Between these two, the application shows as busy and outlives its window, so that closing the
 * window does not cut a file short. */
void sdy_begin_writing(void);
void sdy_end_writing(void);

/* `remark` is what the user should know of the file, or NULL. */
void sdy_tell_saved(const SdyContext *context, GFile *file, const char *remark);

/* Runs on another thread. When it returns NULL, it sets the error. It may set a remark for
 * sdy_tell_saved. */
typedef GBytes *(*SdyMakeBytes)(SdySlowWork *work, gpointer data, char **remark, GError **error);
/* Makes the contents on another thread, writes them, and says how it went. */
void sdy_save_to(const SdyContext *context, GFile *file, SdyMakeBytes make, gpointer data,
                 GDestroyNotify free_data);
/* The same, after asking where. */
void sdy_save_as(const SdyContext *context, const char *name, const char *suffix, SdyMakeBytes make,
                 gpointer data, GDestroyNotify free_data);
