#ifndef LL_PORTFOLIO_H
#define LL_PORTFOLIO_H

#include "engine/solver/method.h"
#include "engine/stacks.h"

/* Whether the h² test would take only a small share of the memory that the search could use. */
bool ll_portfolio_fits(const LlArena *arena);

/* `search` is a state search of the same play, whose tiles must fall and be at rest. */
LlMethod ll_portfolio(const LlPlay *play, const LlStackLayout *layout, LlMethod search);

#endif
