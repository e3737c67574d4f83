/* What steers the state search: the longest line so far, and each tile's luck in this run.
 *
 * The hard part of a board is usually one narrow pass, or one early mistake. So most runs *vary* the longest
 * line: they replay it up to one move, put that move off, and then favour its later moves, most of which have
 * nothing to do with the change. A guide only orders moves, and so cannot affect a verdict. */
#ifndef LL_ORDERING_H
#define LL_ORDERING_H

#include "engine/base/rng.h"
#include "engine/solver/states/position.h"

typedef struct {
  int priority;
  int partner, bonus; /* the tile that it left with in the line being varied, and what that pair is worth */
} LlTileBias;

typedef struct {
  const LlRoster *roster;
  LlRng rng;
  LlTileBias *biases; /* by rank */
  LlCandidate *line;
  int length;
  int *left_over; /* by group: its tiles at the end of the line */
} LlOrdering;

void ll_ordering_init(LlOrdering *ordering, const LlPlay *play, uint64_t seed);

/* Begins a run that owes nothing to the line. A sober one trusts the moves' own appeal more than luck. */
void ll_ordering_draw_priorities(LlOrdering *ordering, bool greedy);

/* Turns that into a run that varies the line, which must not be empty. Returns how many moves to replay. */
int ll_ordering_vary_line(LlOrdering *ordering);

/* Turns the walker's appeal into the search's. `left` has each group's number of tiles. */
void ll_ordering_score(const LlOrdering *ordering, const int *left, LlCandidate *candidates, int count);

#endif
