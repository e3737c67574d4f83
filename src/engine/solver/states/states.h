#ifndef LL_STATES_H
#define LL_STATES_H

#include "engine/solver/method.h"
#include "engine/stacks.h"

/* With a layout, which may be NULL, it runs on a fast path. */
LlMethod ll_state_search(LlPlay *play, const LlStackLayout *layout, uint64_t seed);

/* The most moves that a state search has played before turning back. */
int ll_state_search_deepest(const LlMethod *search);

#endif
