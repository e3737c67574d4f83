/* Proves that a goal's tiles cannot be dug out, on a board whose tiles never move.
 *
 * A tile's *blockers* are those on a path to one of its partners. They must all leave before it does, two to
 * a move, so the path with the fewest bounds the moves that it takes:
 *
 *   G x x G     With a closed border, G-G has two blockers along the top. It takes at least two moves.
 *   x x x x
 *
 * The whole board is tested once, at the start, for tiles that no number of moves can free. */
#ifndef LL_BLOCKERS_H
#define LL_BLOCKERS_H

#include "engine/goal.h"
#include "engine/play.h"

typedef struct LlBlockers LlBlockers;

/* NULL if the goal has no quota, or if the tests would cost more than they save. */
LlBlockers *ll_blockers_new(const LlPlay *play, const LlGoal *goal);

/* Whether the goal, which is that of the play's present position, is out of reach. */
bool ll_blockers_rule_out(const LlBlockers *blockers, const LlGoal *goal);

#endif
