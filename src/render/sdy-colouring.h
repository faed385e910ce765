/* Which patch gets which colour. In all of these `own`, the level's own colours, may be NULL. */
#pragma once

#include "sdy-palette.h"
#include "sdy-pond.h"

/* Neighbours are at least this far apart in Oklab, by day and by night, to every kind of sight. */
#define SDY_ALIKE_DISTANCE 0.04

/* A letter's colour, whatever else is on the pond. */
SdyFill sdy_fill_for_symbol(char symbol, const SdyPatchColours *own);
/* That colour by day, for each of the pond's letters. */
SdyPatchColours sdy_colours_by_letter(const SdyPond *pond, const SdyPatchColours *own);
/* Gives each patch its letter's colour, unless a neighbour would look alike. */
void sdy_choose_fills(const SdyPond *pond, const SdyPatchColours *own,
                      SdyFill fills[SDY_MAX_PATCHES]);
/* The pond with one letter for neighbours whose own colours are shades of each other. */
SdyPond *sdy_join_shades(const SdyPond *pond, const SdyFill fills[SDY_MAX_PATCHES]);
