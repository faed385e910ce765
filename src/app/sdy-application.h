/* The application: one window, and the models behind it. */
#pragma once

#include <adwaita.h>

#define SDY_TYPE_APPLICATION (sdy_application_get_type())
G_DECLARE_FINAL_TYPE(SdyApplication, sdy_application, SDY, APPLICATION, AdwApplication)

SdyApplication *sdy_application_new(void);
