/* The members "given" and "patch_ducks" of a level. Release 1.1 kept them without using them, so
 * they stay among a level's extras, and one of another shape is no error. */
#pragma once

#include "sdy-pond.h"

/* The pond with the givens and the ducks to a patch that `extras` states, and no others. `misfit`,
 * unless NULL, gets the name of a member that has the right shape but does not fit this pond, and
 * so is not used. */
SdyPond *sdy_pond_with_kind_members(const SdyPond *pond, const char *extras, const char **misfit);
/* Appends the value of "given", or nothing for a pond with no givens. */
void sdy_json_append_givens(GString *out, const SdyPond *pond);
