/* The window: it moves between the library, the play view and the editor, and shows messages. */
#pragma once

#include "sdy-context.h"

#include <adwaita.h>

#define SDY_TYPE_WINDOW (sdy_window_get_type())
G_DECLARE_FINAL_TYPE(SdyWindow, sdy_window, SDY, WINDOW, AdwApplicationWindow)

SdyWindow *sdy_window_new(GtkApplication *application, const SdyContext *context);
SdyWindow *sdy_window_of(gpointer widget);
const SdyContext *sdy_window_get_context(SdyWindow *self);

void sdy_window_show_pack(SdyWindow *self, SdyPack *pack);
/* `pack` is NULL for a pond that belongs to none. */
void sdy_window_play(SdyWindow *self, SdyPack *pack, SdyLevel *level);
/* Keeps the pond with the progress, so that it can be resumed, and plays it. `day` may be NULL. */
void sdy_window_play_loose(SdyWindow *self, SdyLevel *level, const GDate *day);
void sdy_window_test_play(SdyWindow *self, SdyLevel *level);
void sdy_window_edit(SdyWindow *self, SdyPack *pack, SdyLevel *level);
/* Edits the level as a new draft in `pack`, or in the pack My Ponds if that is NULL. */
void sdy_window_edit_copy(SdyWindow *self, SdyPack *pack, SdyLevel *level);
/* Puts the pond into the editor as one undo step. FALSE when the editor is not showing. */
gboolean sdy_window_paste_into_editor(SdyWindow *self, const SdyPond *pond);

/* All texts are plain. */
void sdy_window_toast(SdyWindow *self, const char *text);
/* A toast lies over the pond, and stays for as long as the pointer rests on it. */
void sdy_window_dismiss_toast(SdyWindow *self);
/* Connect to the toast's "button-clicked". */
AdwToast *sdy_window_toast_undo(SdyWindow *self, const char *text);
void sdy_window_tell(SdyWindow *self, const char *heading, const char *body);
