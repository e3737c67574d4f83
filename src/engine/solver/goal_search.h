/* The search for a goal that may be met with tiles left.
 *
 * The state search decides it, on a position that knows the goal (states/goal_position.c). Where it can
 * tell something, a search for a clearing takes every other turn, since those searches are much the stronger.
 * Its solution counts if every clearing wins, and its proof if every win clears the board. */
#ifndef LL_GOAL_SEARCH_H
#define LL_GOAL_SEARCH_H

#include "engine/solver/method.h"

typedef LlMethod (*LlClearingMethod)(LlArena *arena, const LlBoard *board, uint64_t seed);

/* `clearing` is NULL if neither holds. The board must outlast the search. */
LlMethod ll_goal_search(LlArena *arena, const LlBoard *board, const LlGoal *goal, LlClearingMethod clearing,
                        uint64_t seed);

#endif
