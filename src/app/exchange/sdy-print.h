/* Ponds on paper. */
#pragma once

#include "sdy-context.h"

/* Asks for the layout, then prints or saves a PDF. Drafts are left out unless there is no other. */
void sdy_print_pack(const SdyContext *context, SdyPack *pack);
