/* Finding some line that clears a shape. */
#ifndef LL_CLEARING_H
#define LL_CLEARING_H

#include "engine/deal/line.h"
#include "engine/deal/task.h"

/* Random play with bounded backtracking, which digs out any tiles that have a fuse first. If that fails and
 * no fuse is minded, *sweeps* take the tiles from the far end inwards, which copes with walls that would
 * strand some. Failure proves nothing, and is LL_GAVE_UP. */
LlTask *ll_clearing_task(LlArena *arena, const LlBoard *shape, LlRng *rng, LlLine *line);

#endif
