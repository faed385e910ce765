/* Innies and Outies: counting a band with the patches and notes that lie mostly inside it. */
#pragma once

#include "sdy-note-rules.h"

void examine_bands(NoteSearch *search) PER_WIDTH(examine_bands);
