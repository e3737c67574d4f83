/* Move ordering for the state search. It only orders moves, and so cannot affect a verdict.
 *
 * It prefers moves that finish a group and disturb few tiles. On top of that each tile has a random
 * *priority*, which lasts a whole run.
 *
 * The hard part of a board is usually one bottleneck, or one early mistake. So five runs in six *vary* the
 * longest *line* of moves so far. They replay it up to one move, postpone that move, and then favour the
 * line's later moves, most of which have nothing to do with the change. That keeps the progress made
 * elsewhere on the board.
 *
 *   the longest line    a b c d e f        stuck
 *   a variation         a b . d e f ...    a and b replayed, c postponed, d to f tried first when legal
 *
 * The postponed move is usually of a group that the line leaves half done, since that group may have been
 * paired wrongly. */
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
  LlCandidate *line;  /* legal from the start, in this order; the search fills it */
  int length;
  int *left_over; /* by group: its tiles at the end of the line */
} LlOrdering;

void ll_ordering_init(LlOrdering *ordering, const LlPlay *play, uint64_t seed);

/* Begins a run that owes nothing to the line. A greedy one trusts the moves' own scores more than chance. */
void ll_ordering_draw_priorities(LlOrdering *ordering, bool greedy);

/* Turns that into a run that varies the line, which must not be empty. Returns how many moves to replay. */
int ll_ordering_vary_line(LlOrdering *ordering);

/* Turns the position's scores into the search's. `left` has each group's number of tiles. */
void ll_ordering_score(const LlOrdering *ordering, const int *left, LlCandidate *candidates, int count);

#endif
