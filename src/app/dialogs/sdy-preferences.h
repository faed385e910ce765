/* The Preferences dialog. */
#pragma once

#include "sdy-context.h"

void sdy_show_preferences(GtkWidget *parent, const SdyContext *context);
