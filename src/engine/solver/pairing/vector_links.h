/* Tests every pair of a still board for a link at once, where paths have two turns and lines fit a word.
 *
 * Such a path is a bridge along some line, and a leg from each tile to it. Each fact about a line is a set
 * with a bit for each of the matching's variables, so one vector operation serves 256 pairs. For the rows of
 * this closed board, the bit of A-A is:
 *
 *                  clear   onward   backward
 *   . . . .        yes     yes      yes
 *   A x . .        no      yes      yes
 *   x x x A        no      no       yes
 *
 * A row is *clear* if its cells between the two tiles' columns are free. It is *onward* if it stops no leg
 * that runs down to it or past it, and *backward* likewise upwards. A pair is linked across a clear row if
 * that row and all above are onward, and that row and all below are backward: here, across the first. Columns
 * work in the same way.
 *
 * The sets always agree with the occupancy. A removal changes those of one row and one column, and one pass
 * over the lines finds every link. */
#ifndef LL_VECTOR_LINKS_H
#define LL_VECTOR_LINKS_H

#include "engine/solver/pairing/matching.h"

typedef struct LlVectorLinks LlVectorLinks;

/* Whether there are few enough pairs for this to be the faster way, and room for their sets. */
bool ll_vector_links_fit(const LlPlay *play, const LlMatching *matching);
LlVectorLinks *ll_vector_links_new(const LlPlay *play, const LlMatching *matching);

/* These change the occupancy of the play's board too. */
void ll_vector_links_vacate(LlVectorLinks *links, LlCell cell);
void ll_vector_links_occupy(LlVectorLinks *links, LlCell cell);

/* The linked pairs, as a bit set by variable that lasts until the next scan. */
const uint64_t *ll_vector_links_scan(LlVectorLinks *links);

#endif
