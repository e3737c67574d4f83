/* Finds a heap's new links under any rules, by testing only the pairs that may have gained one.
 *
 * A pair is *asleep* while either tile is enclosed or frozen, then *blocked*, then linked. Only blocked pairs
 * are tested. */
#ifndef LL_GENERAL_LINKS_H
#define LL_GENERAL_LINKS_H

#include "engine/solver/pairing/still_board.h"

typedef struct LlGeneralLinks LlGeneralLinks;

LlGeneralLinks *ll_general_links_new(const LlStillBoard *still, LlArena *arena);

/* These change the occupancy of the heap's board too. */
void ll_general_links_remove(LlGeneralLinks *links, int rank);
void ll_general_links_put_back(LlGeneralLinks *links, int rank);

/* Follows a run of ll_vigil_put_back, with the links that the heap has forgotten. */
void ll_general_links_reopen(LlGeneralLinks *links, const LlLinkedPair *forgotten, int count);

/* The pairs that have become linked since the last look. */
const LlInts *ll_general_links_scan(LlGeneralLinks *links);

#endif
