/* Finds a heap's new links under any rules, by testing only the pairs that may have gained one.
 *
 * A pair is *asleep* while either tile is enclosed or frozen, then *blocked*, then linked. Only blocked pairs
 * are tested. */
#ifndef LL_VIGIL_H
#define LL_VIGIL_H

#include "engine/solver/pairing/still_board.h"

typedef struct LlVigil LlVigil;

LlVigil *ll_vigil_new(const LlHeap *heap, LlArena *arena);

/* These change the occupancy of the heap's board too. */
void ll_vigil_lift(LlVigil *vigil, int rank);
void ll_vigil_put_back(LlVigil *vigil, int rank);

/* Follows a run of ll_vigil_put_back, with the links that the heap has forgotten. */
void ll_vigil_reopen(LlVigil *vigil, const LlLinkedPair *forgotten, int count);

/* The pairs that have become linked since the last look. */
const LlInts *ll_vigil_look(LlVigil *vigil);

#endif
