/* Why a heap is stuck, as a clause.
 *
 * Take any set of tiles. Whichever of them leaves first must be linked to its partner while all of them still
 * stand. So one of the pairs that are linked with only that set on the board must be in the matching. In a
 * *jam* the matching rules out every such pair. The smaller the jam, the more its clause forbids. */
#ifndef LL_DEADLOCK_H
#define LL_DEADLOCK_H

#include "engine/solver/pairing/still_board.h"

/* Writes the clause to the matching's `conflict` and leaves the heap as it was. Returns how many times it
 * looked for links. */
int ll_explain_deadlock(LlStillBoard *still, LlMatching *matching);

#endif
