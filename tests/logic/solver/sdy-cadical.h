/* The benchmark's yardstick: the general satisfiability solver CaDiCaL with a textbook encoding. */
#pragma once

#include "sdy-pond.h"

/* Counts a finished pond's solutions up to two with a fresh solver on default options. Returns -1
 * after `patience` seconds of CPU time. */
int sdy_cadical_count(const SdyPond *pond, double patience);
