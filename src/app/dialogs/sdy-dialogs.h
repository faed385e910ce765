/* The dialogs that stand alone, one file each. */
#pragma once

#include "sdy-window.h"

typedef enum {
  SDY_PURPOSE_PLAY,
  SDY_PURPOSE_DESIGN, /* which may also start blank */
  SDY_PURPOSE_PRINT,  /* a batch */
} SdyPurpose;

/* Asks what to make, and makes it. `pack` is where a design goes, or NULL for the usual pack. */
void sdy_show_new_pond(SdyWindow *window, SdyPurpose purpose, SdyPack *pack);
void sdy_show_preferences(GtkWidget *parent, const SdyContext *context);
void sdy_show_rules(GtkWidget *parent);
void sdy_show_shortcuts(GtkWidget *parent);
