/* One short line beside the pond: what is wrong on it, or what Check found. */
#pragma once

#include "sdy-game.h"

#include <gtk/gtk.h>

#define SDY_TYPE_FAULT_LINE (sdy_fault_line_get_type())
G_DECLARE_FINAL_TYPE(SdyFaultLine, sdy_fault_line, SDY, FAULT_LINE, GtkBox)

/* Drops what Check found. Unless `eager`, it waits until every duck is down. */
void sdy_fault_line_update(SdyFaultLine *self, SdyGame *game, gboolean eager);
void sdy_fault_line_check(SdyFaultLine *self, SdyGame *game);
