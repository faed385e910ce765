/* The pictures that show why some squares cannot hold their ducks unless others are settled. */
#pragma once

#include "sdy-ladder-board.h"

SdyCount to_count(const Board *board, int note) PER_WIDTH(to_count);
SdyCounts to_side(const Board *board, const Side *side, int ducks) PER_WIDTH(to_side);
/* Counts no further than `limit`. */
SdyRoom measure_room(const PondMasks *masks, Bits squares, int limit) PER_WIDTH(measure_room);

/* What a step has found out about the squares that must hold `count` ducks. */
typedef struct {
  GArray *cases; /* SdyCase */
  Bits crosses;  /* that they show */
  Side filled;
} Cases;

/* One picture, of the first of the inference's ducks. */
Cases show_ducks(const Board *board, const Inference *inference, Bits squares, int count)
    PER_WIDTH(show_ducks);
/* Up to `most` pictures. They show as many of the inference's crosses as a step can rest on, and
 * those of its spare crosses that take no picture of their own. */
Cases show_crosses(const Board *board, const Inference *inference, Bits squares, int count,
                   int most) PER_WIDTH(show_crosses);
