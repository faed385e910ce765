/* A board that a web page shows with an element for each square. */
#pragma once

#include "sdy-block.h"

/* The squares are the elements that name a colour or a region in their attributes, or else the
 * cells of a table. FALSE unless they make a pond. */
gboolean sdy_page_board_read(const char *text, SdyBlock *block);
