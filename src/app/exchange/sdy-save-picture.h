/* One pond as a picture file. */
#pragma once

#include "sdy-context.h"

void sdy_save_picture(const SdyContext *context, SdyLevel *level);
