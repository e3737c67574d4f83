/* Runs the state search and the h^2 test in turns, since neither can tell in advance which will decide a
 * board.
 *
 * Only the search can find a solution, so it goes first. The test takes two thirds of the nodes while the
 * search stays far from clearing the board, and less as it gets nearer. Turns are counted in nodes, so
 * slicing the budget changes nothing. */
#ifndef LL_PORTFOLIO_H
#define LL_PORTFOLIO_H

#include "engine/solver/method.h"
#include "engine/stacks.h"

/* Whether the h^2 test would take only a small share of the memory that the search could use. */
bool ll_portfolio_fits(const LlArena *arena);

/* `search` is a state search of the same play, whose tiles must fall and be at rest. */
LlMethod ll_portfolio(const LlPlay *play, const LlStackLayout *layout, LlMethod search);

#endif
