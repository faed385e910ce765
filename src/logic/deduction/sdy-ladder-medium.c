#define SDY_WORDS 4
#include "ladder/sdy-choice.h"

const SdyLadder sdy_ladder_medium = { deduce, find_step, refute };
