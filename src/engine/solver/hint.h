/* Hints. A safe one is the first move of a solution.
 *
 * A board remembers the last solution found for it, and what is left of that is tried before any search. So
 * following safe hints costs no search, even on a board too large to solve afresh. */
#ifndef LL_HINT_H
#define LL_HINT_H

#include "engine/solver/solver.h"

typedef struct {
  bool safe;
  LlBudget budget;
  int threads;
  size_t bytes;
} LlHintOptions;

typedef struct {
  bool found;
  LlMove move;
  const char *note; /* "safe", "unproven" or NULL with a move; "cleared", "stuck" or "unsolvable" without */
  LlMoves solution; /* a new one for the board to remember, if a search found it */
} LlHint;

LlHint ll_hint(LlArena *arena, const LlBoard *board, const LlMoves *remembered, const LlHintOptions *options);

/* What is left of a solution if that clears the board, else a count of -1. The board may be further on than
 * the one that it was found for; where tiles never move, it may have had the moves played in any order. */
LlMoves ll_rest_of_solution(LlArena *arena, const LlBoard *board, const LlMoves *solution);

#endif
