/* Shows a deduction on a scene, for hints and for the editor's walk through the logic. */
#pragma once

#include "sdy-scene.h"
#include "sdy-step.h"

/* Only where to look. */
void sdy_scene_add_nudge(SdyScene *scene, const SdyStep *step);
void sdy_scene_add_step(SdyScene *scene, const SdyStep *step);
