/* The search for boards whose tiles never move: conflict-driven clause learning (CDCL) over pairings.
 *
 * There a removal never blocks a link, so the order of the moves does not matter, only who pairs with whom.
 * Each two tiles of a group are a variable, and each tile must have exactly one partner. What the board
 * forbids is not written down in advance, but discovered by playing:
 *
 * 1. Play a linked pair at once if it is forced, or if the rest of its group can follow. Otherwise decide on
 *    a linked pair and play that.
 * 2. When stuck, turn the tiles that are left into a clause, and shrink their set by a relaxation to make the
 *    clause stronger (deadlock.h).
 * 3. Learn from the clause as a SAT solver does, and jump back to the decision that it blames (matching.h).
 *
 *   A1 A2 B      A1-A2, A1-A3 and A3-A4 are linked. A1-A2 needs no decision, since A3-A4 can follow.
 *   A3 B  A4     A1-A3 would force A2-A4, and leave the four tiles on the right in a deadlock.
 *
 * The board is solvable when the last tile has gone, and unsolvable when a conflict blames no decision.
 *
 * This covers any number of turns, walls, stones, covers, piles, classes and pairs, with up to 64 tiles in a
 * group. Larger groups go to the state search. still_board.h keeps the tiles and their links. */
#ifndef LL_PAIRING_H
#define LL_PAIRING_H

#include "engine/play.h"
#include "engine/solver/method.h"

/* Whether the groups are small enough, and the arena large enough, to give each two tiles a variable. */
bool ll_pairing_fits(const LlPlay *play);

/* No removal may ever close a link. `plain_links` promises that ll_word_linked alone says whether two
 * matching tiles can go, which allows the fast path of vector_links.h. */
LlMethod ll_pairing_search(LlPlay *play, bool plain_links, uint64_t seed);

#endif
