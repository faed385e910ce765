/* A lasting message about work that is not saved, or a file that cannot be read as it is. It goes
 * as soon as that is no longer so. */
#pragma once

#include "sdy-context.h"

#define SDY_TYPE_PROBLEM_BANNER (sdy_problem_banner_get_type())
G_DECLARE_FINAL_TYPE(SdyProblemBanner, sdy_problem_banner, SDY, PROBLEM_BANNER, GtkBox)

/* Its buttons use the actions win.retry-saving and win.export-unsaved. */
GtkWidget *sdy_problem_banner_new(const SdyContext *context);
