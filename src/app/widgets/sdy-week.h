/* This week's seven days, with a duck on each whose pond was solved. */
#pragma once

#include "sdy-journal.h"

#include <gtk/gtk.h>

#define SDY_TYPE_WEEK (sdy_week_get_type())
G_DECLARE_FINAL_TYPE(SdyWeek, sdy_week, SDY, WEEK, GtkWidget)

GtkWidget *sdy_week_new(void);
/* `ringed` is the day to stand out, and chooses the week. */
void sdy_week_show(SdyWeek *self, SdyJournal *journal, const GDate *ringed);
