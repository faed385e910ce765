/* Search with clause learning. It is slower to start than backtracking, but does not meet the
 * same dead end twice, which makes it the faster on large ponds that are crowded with ducks. */
#pragma once

#include "sdy-search-board.h"
#include "sdy-solve-state.h"

typedef struct SdyClauseSearch SdyClauseSearch;

/* States the rules for the board's open squares as clauses and bounds. */
SdyClauseSearch *sdy_clause_search_new(const SdySearchBoard *board);
void sdy_clause_search_free(SdyClauseSearch *search);
/* Searches on from where the last turn ended. */
void sdy_clause_search_take_turn(SdyClauseSearch *search, SdySolveState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyClauseSearch, sdy_clause_search_free)
