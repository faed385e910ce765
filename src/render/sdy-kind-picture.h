/* The one picture that explains each kind of pond, in the window and on paper. */
#pragma once

#include "sdy-scene.h"

/* Returns the pond that the scene borrows. The kind is not SDY_KIND_CLASSIC. */
SdyPond *sdy_scene_init_for_kind(SdyScene *scene, SdyKind kind);
