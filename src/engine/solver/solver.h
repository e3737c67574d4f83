/* Whether a goal can be met, which for a bare board is to clear it. The problem is NP-complete, so every
 * search has a budget.
 *
 * Counting comes first (counting.c). Then method.c chooses one of two searches:
 *
 *   pairing/   Tiles never move, so only who pairs with whom matters. A clause-learning SAT solver.
 *   states/    Tiles move, so the order matters too. Depth-first search with a transposition table.
 *
 * Where tiles fall along one axis, the second takes turns with methods that only find solutions (novelty/) or
 * only prove a board lost (states/h2.h, saturation/). portfolio.h shares out the nodes.
 *
 * A goal that may be met with tiles left takes the state search too, under any rules (goal_search.h).
 *
 * A *node* is one look at a position, or work of about that cost. A search works on its own copy of the board
 * and can stop after any node, so slicing it changes nothing. docs/reference/solver.md says what each verdict
 * promises.
 *
 * Boards in these folders' comments are drawn as board text, with `x` for a tile that plays no part. Paths
 * have two turns and the border is open, unless the comment says otherwise. *Group* is defined in rules.h,
 * *rank* in roster.h, *bridge* in link.h and *stack* in stacks.h. */
#ifndef LL_SOLVER_H
#define LL_SOLVER_H

#include "engine/goal.h"

/* Raised whenever a change may alter node counts, which batch results record. */
enum { LL_SOLVER_VERSION = 2 };
enum { LL_DEFAULT_SEARCH_BYTES = 64 << 20 };

typedef enum { LL_UNKNOWN, LL_SOLVABLE, LL_UNSOLVABLE } LlVerdict;

typedef struct {
  int64_t nodes;  /* over all threads */
  double seconds; /* negative for no limit, in which case the clock is not read */
} LlBudget;

typedef struct LlSearch LlSearch;

LlSearch *ll_search_new(LlArena *arena, const LlBoard *board, const LlGoal *goal, int threads, size_t bytes);

/* A search that outgrows its memory stays unknown. After any failure it must not be run again. */
LlVerdict ll_search_run(LlSearch *search, LlBudget budget);

int64_t ll_search_nodes(const LlSearch *search);
size_t ll_search_bytes(const LlSearch *search);
bool ll_search_exhausted(const LlSearch *search);
const LlMoves *ll_search_solution(const LlSearch *search);

/* A budget of some seconds' work, whatever the size of the board. */
int64_t ll_default_nodes(const LlBoard *board);

/* Whether some area between walls holds tiles that cannot pair up among themselves, and must. */
bool ll_has_unpaired_area(LlArena *arena, const LlBoard *board);

/* Whether the tiles can pair up: on the whole board, in each such area, and out of each pile. */
bool ll_might_clear(LlArena *arena, const LlBoard *board);

#endif
