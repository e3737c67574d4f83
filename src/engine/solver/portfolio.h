/* Runs the methods for falling stacks in turns, since none can tell in advance which will decide a board.
 *
 *   states/states.h    solutions and proofs    on every board; it decides most at once
 *   states/h2.h        proofs                  the *refuter* for short stacks
 *   saturation/        proofs                  the refuter for the others
 *   novelty/           solutions               for the others too
 *
 * Stacks are *short* if they fall one way and are no higher than they are many. The last two methods decide
 * no more such boards, and slow the hardest down.
 *
 * The state search goes first, and the refuter has more of the nodes while the searches stay far from
 * clearing the board. Turns are counted in nodes, so slicing the budget changes nothing. */
#ifndef LL_PORTFOLIO_H
#define LL_PORTFOLIO_H

#include "engine/solver/method.h"
#include "engine/stacks.h"

/* The play's tiles must fall. Methods that do not serve the board, or would take too much of the arena, are
 * left out. */
LlMethod ll_portfolio(LlPlay *play, const LlStackLayout *layout, uint64_t seed);

#endif
