/* Finding some line that clears a shape. */
#ifndef LL_CLEARING_H
#define LL_CLEARING_H

#include "engine/deal/line.h"

/* Random play with bounded backtracking, which digs out any tiles that have a fuse first. Failure proves
 * nothing. */
bool ll_clear_by_chance(LlArena *arena, const LlBoard *shape, LlRng *rng, LlLine *line);

/* The same with the tiles taken from the far end inwards, which copes with walls that would strand some. */
bool ll_clear_by_sweep(LlArena *arena, const LlBoard *shape, LlRng *rng, LlLine *line);

#endif
