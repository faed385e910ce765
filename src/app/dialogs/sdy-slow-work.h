/* Runs slow work on another thread. If it lasts, a dialog shows its progress and offers Cancel. */
#pragma once

#include "sdy-context.h"

typedef struct SdySlowWork SdySlowWork;

typedef struct {
  void (*run)(SdySlowWork *work, gpointer data); /* on the other thread */
  void (*done)(const SdyContext *context,
               gpointer data); /* not after Cancel, or once the window is gone */
  GDestroyNotify free_data;
} SdySlowWorkKind;

void sdy_slow_work_start(const SdyContext *context, const char *title, const SdySlowWorkKind *kind,
                         gpointer data);

/* For the work to call. Until it sets a fraction, the progress bar just pulses. */
GCancellable *sdy_slow_work_get_cancellable(SdySlowWork *work);
void sdy_slow_work_set_fraction(SdySlowWork *work, double fraction);
