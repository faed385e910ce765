#define SDY_WORDS 2
#include "ladder/sdy-choice.h"

const SdyLadder sdy_ladder_small = { deduce, find_step, refute };
