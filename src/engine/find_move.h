/* Finding one legal move. Under two turns this takes time in proportion to the area, whatever the kinds. */
#ifndef LL_FIND_MOVE_H
#define LL_FIND_MOVE_H

#include "engine/move.h"

/* Returns false if there is none. */
bool ll_find_move(LlArena *arena, const LlBoard *board, LlMove *move);

#endif
