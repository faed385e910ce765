/* Shows one frame of a hint on a scene. */
#pragma once

#include "sdy-frame.h"
#include "sdy-scene.h"

void sdy_scene_add_frame(SdyScene *scene, const SdyFrame *frame);
