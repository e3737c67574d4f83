/* Finds a still board's new links under any rules, by testing only the pairs that may have gained one.
 *
 * Only a tile that is *exposed* can be linked (exposure.h). A pair of exposed tiles that is not yet linked is
 * *blocked*, and only blocked pairs are tested.
 *
 *   A x B x     The As are exposed but would need three turns, so each scan tests them.
 *   x B x x     The lower B is enclosed, so the Bs cost nothing until a tile beside it goes.
 *   x x x A
 */
#ifndef LL_GENERAL_LINKS_H
#define LL_GENERAL_LINKS_H

#include "engine/solver/pairing/still_board.h"

typedef struct LlGeneralLinks LlGeneralLinks;

LlGeneralLinks *ll_general_links_new(const LlStillBoard *still, const LlPlay *play);

/* These change the board's occupancy too. */
void ll_general_links_remove(LlGeneralLinks *links, int rank);
void ll_general_links_put_back(LlGeneralLinks *links, int rank);

/* Must follow a run of ll_general_links_put_back. The links that the board has forgotten are blocked again,
 * if their tiles are still exposed. */
void ll_general_links_reopen(LlGeneralLinks *links, const LlLinkedPair *forgotten, int count);

/* The variables of the pairs that have become linked since the last scan. */
const LlInts *ll_general_links_scan(LlGeneralLinks *links);

#endif
