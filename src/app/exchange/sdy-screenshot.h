/* Asks the desktop's portal for a screenshot, of an area that the user chooses, and reads it. */
#pragma once

#include "sdy-context.h"

void sdy_receive_screenshot(const SdyContext *context);
