/* Looks for a solution breadth first, keeping only the positions that show something new. Planning research
 * calls this novelty pruning. It serves stacks, and proves nothing.
 *
 * Where stacks are long, a solution has to pass a few narrow places, each of which needs some easy moves made
 * and others held back. A depth-first search drowns in the combinations of the moves that do not matter, and
 * a score cannot tell which those are. Here a move is *novel* if, at about this depth, it has not yet been
 * made with some tile present that is now, or gone that is now:
 *
 *   A-A with B and C present    novel: the first time for A-A
 *   A-A with only B             novel: the first time without C
 *   A-A with only C             novel: the first time without B
 *   A-A with neither            dropped
 *
 * So a rare move is followed up wherever it comes, and a common one soon stops counting.
 *
 *   records.h    which moves are novel
 *   sweep.h      one pass, until no position is left
 *   novelty.c    where each sweep begins, and how much it keeps */
#ifndef LL_NOVELTY_H
#define LL_NOVELTY_H

#include "engine/solver/method.h"
#include "engine/stacks.h"

enum { LL_LEAST_NOVELTY_BYTES = 1 << 20 };

/* It never answers "unsolvable". It takes about `bytes` at most, and all at once. */
LlMethod ll_novelty_search(LlArena *arena, const LlStackLayout *layout, LlKernel kernel, uint64_t seed,
                           size_t bytes);

/* The most moves that a novelty search has played. */
int ll_novelty_search_deepest(const LlMethod *search);

#endif
