/* Thick ice that stays put while its neighbours move. Random play lets them fall away before they have
 * cracked it, so the dealer weighs its moves by how the ice stands afterwards. */
#ifndef LL_THAWING_H
#define LL_THAWING_H

#include "engine/wanted.h"

/* The cells of a shape's pinned ice, if it is of that sort and not too plentiful to weigh; else none. */
LlCells ll_ice_to_mind(LlArena *arena, const LlBoard *shape);

/* Replaces `beside` by the bare tiles that touch that ice. Returns whether any of the ice is left. */
bool ll_find_thawers(LlArena *arena, const LlBoard *board, const LlCells *ice, LlCells *beside);

/* Lower is better, and 0 means that it has all thawed. */
int ll_ice_danger(const LlBoard *board, const LlCells *ice);

#endif
