#define SDY_WORDS 11
#include "ladder/sdy-choice.h"

const SdyLadder sdy_ladder_large = { deduce, find_step, refute };
