/* Tests every pair of a board for a link at once, where tiles never move and lines fit a word.
 *
 * A path of two turns is a *bridge* along some line, and a leg from each tile to it. Every fact ("the bridge
 * on this row is clear", "this row stops no leg") is a set with a bit for each pair, so a lifted tile changes
 * a few sets, and one pass over the lines finds every link. Pairs are the matching's variables. */
#ifndef LL_VECTOR_LINKS_H
#define LL_VECTOR_LINKS_H

#include "engine/solver/pairing/matching.h"

typedef struct LlVectorLinks LlVectorLinks;

bool ll_vector_links_fit(const LlPlay *play, const LlMatching *matching);
LlVectorLinks *ll_vector_links_new(const LlPlay *play, const LlMatching *matching);

/* These change the occupancy of the play's board too. */
void ll_vector_links_vacate(LlVectorLinks *links, LlCell cell);
void ll_vector_links_occupy(LlVectorLinks *links, LlCell cell);

/* The linked pairs, as a bit set that lasts until the next look. */
const uint64_t *ll_vector_links_scan(LlVectorLinks *links);

#endif
