/* What is said of a pond that is still being drawn. */
#pragma once

#include "sdy-as-drawn.h"

/* "Possible so far" and its like, as a heading. */
const char *sdy_say_possibility(SdyPossibility possible);
/* Why no ducks fit, naming the patches. NULL until it is explained, and while they may fit. */
char *sdy_say_why_not_possible(const SdyAsDrawn *drawn);
