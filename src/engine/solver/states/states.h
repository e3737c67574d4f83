/* The search for any rules, and the only one for tiles that move: depth first through positions, with
 * restarts and a transposition table.
 *
 * Where tiles move, a removal can close a link, so the order matters even when the pairing is fixed. Under
 * gravity:
 *
 *   A B                        A .                          . B
 *   C B    B-B first leaves    C .    but D-D first leaves  . B
 *   D C    a board that wins   D C    one that is lost      A C
 *   D A                        D A                          C A
 *
 * A position is *lost* if no order of moves clears it. An early mistake can hide above a huge tree of lost
 * positions, so the search restarts as soon as it stops getting deeper. Each *run* orders the moves afresh,
 * and what the runs prove adds up in the table.
 *
 *   position.h         lists, makes and unmakes moves: a general path and two fast ones
 *   transpositions.h   the positions that are known to be lost
 *   ordering.h         which move to try first
 *   h2.h               a second way to prove a board lost
 *
 * Both weaken as the falling lines get longer, so on stacks they take turns with others (portfolio.h). */
#ifndef LL_STATES_H
#define LL_STATES_H

#include "engine/solver/method.h"
#include "engine/stacks.h"

/* With a layout it runs on a fast path, and with a goal it looks for that and not for a clearing. It takes at
 * most one of the two. */
LlMethod ll_state_search(LlPlay *play, const LlStackLayout *layout, const LlGoal *goal, uint64_t seed);

/* The most moves that a state search has played before turning back. */
int ll_state_search_deepest(const LlMethod *search);

#endif
