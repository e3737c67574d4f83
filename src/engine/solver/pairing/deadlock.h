/* Why a board is stuck, as a clause.
 *
 * Take any set of tiles. Whichever of them leaves first must be linked to its partner while all of them still
 * stand. So of the pairs that have a tile in the set, and are linked with only that set on the board, one
 * belongs to every solution. That is a clause. In a *deadlock* the matching rules out every such pair, so the
 * clause is a conflict.
 *
 *   A1 A2 B                    .  A2 B
 *   A3 B  A4    after A1-A3    .  B  A4
 *
 * Neither B-B nor A2-A4 is linked. But A2 and A4 each reach the cells where A1 and A3 stood, so the clause is
 * "A1-A2 or A1-A4 or A2-A3 or A3-A4". The decision A1-A3 made all four false, and the matching learns "not
 * A1-A3".
 *
 * The tiles that are left are always a deadlock, but a smaller set gives a stronger clause. To shrink it,
 * drop one tile and play on under a *relaxation*, in which a tile may leave alone, even with a partner that
 * has already gone. Whatever still cannot leave is a deadlock too. */
#ifndef LL_DEADLOCK_H
#define LL_DEADLOCK_H

#include "engine/solver/pairing/still_board.h"

/* The board must be stuck, with all its links found. Writes the clause to the matching's `conflict` and
 * leaves the board as it was. Returns how many times it scanned for links. */
int ll_explain_deadlock(LlStillBoard *still, LlMatching *matching);

#endif
