/* The packs that are compiled into the programs, in their fixed order. First Swim is the first. */
#pragma once

#include "sdy-pack.h"

guint sdy_builtin_get_count(void);
/* A stable, untranslated name, such as "first-swim". */
const char *sdy_builtin_get_id(guint index);
guint sdy_builtin_find(const char *id);
/* A few words on what it holds. */
const char *sdy_builtin_describe(guint index);
SdyPack *sdy_builtin_load(guint index);
/* Any level file of data/levels, with no title. Some are not among the packs. */
SdyPack *sdy_builtin_read(const char *id);
