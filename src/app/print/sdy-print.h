/* The dialog that lays ponds out on paper, beside a preview, and prints them or saves a PDF. */
#pragma once

#include "sdy-context.h"

/* All of them, from a list that never changes afterwards. */
void sdy_print_levels(const SdyContext *context, SdyPack *levels);
/* Drafts are left out unless there is no other. */
void sdy_print_pack(const SdyContext *context, SdyPack *pack);
/* Makes a set of new ponds that climbs through the grades. */
void sdy_print_new_booklet(const SdyContext *context);
