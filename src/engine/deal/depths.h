/* How far each tile is from a root tile, walking round walls. */
#ifndef LL_DEPTHS_H
#define LL_DEPTHS_H

#include "engine/play.h"

/* Fills `depth` by rank, and `order` with the ranks from the deepest. A part that walls cut off gets its own
 * root. */
void ll_order_by_depth(const LlPlay *play, int root, int *order, int *depth);

#endif
