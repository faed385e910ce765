/* The Journal page: totals, the calendar, techniques and times. */
#pragma once

#include "sdy-context.h"

#include <adwaita.h>

#define SDY_TYPE_JOURNAL_PAGE (sdy_journal_page_get_type())
G_DECLARE_FINAL_TYPE(SdyJournalPage, sdy_journal_page, SDY, JOURNAL_PAGE, AdwBin)

GtkWidget *sdy_journal_page_new(const SdyContext *context);
