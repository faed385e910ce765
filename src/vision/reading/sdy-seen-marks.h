/* The marks on a pond. Anything large is a duck, be it a queen, a star or a cat; an X or a small
 * dot is a cross. */
#pragma once

#include "sdy-measures.h"
#include "sdy-position.h"

SdyPosition *sdy_read_marks(const SdyFlat *flat, const SdyMeasures *measures);
