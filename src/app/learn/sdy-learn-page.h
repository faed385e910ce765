/* The Learn page: the tutorial, the lesson to take next, and all the lessons. */
#pragma once

#include "sdy-context.h"

#include <adwaita.h>

#define SDY_TYPE_LEARN_PAGE (sdy_learn_page_get_type())
G_DECLARE_FINAL_TYPE(SdyLearnPage, sdy_learn_page, SDY, LEARN_PAGE, AdwBin)

GtkWidget *sdy_learn_page_new(const SdyContext *context);
