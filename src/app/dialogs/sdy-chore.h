/* Runs slow work on another thread. If it lasts, a dialog shows its progress and offers Cancel. */
#pragma once

#include "sdy-window.h"

typedef struct SdyChore SdyChore;

typedef struct {
  void (*work)(SdyChore *chore, gpointer data);   /* on the other thread */
  void (*done)(SdyWindow *window, gpointer data); /* not after Cancel, or once the window is gone */
  GDestroyNotify free_data;
} SdyChoreKind;

void sdy_chore_start(SdyWindow *window, const char *title, const SdyChoreKind *kind, gpointer data);

/* For the work to call. Until it sets a fraction, the progress bar just pulses. */
GCancellable *sdy_chore_get_cancellable(SdyChore *chore);
void sdy_chore_set_fraction(SdyChore *chore, double fraction);
