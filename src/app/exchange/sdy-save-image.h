/* Asks how and where to save one level as a PNG or SVG file. */
#pragma once

#include "sdy-context.h"

void sdy_save_image(const SdyContext *context, SdyLevel *level);
