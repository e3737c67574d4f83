/* What steers the state search: the longest line so far, and each tile's luck in this run.
 *
 * The hard part of a board is usually one narrow pass, or one early mistake. So most runs *vary* the longest
 * line: they replay it up to one move, put that move off, and then favour its later moves, most of which have
 * nothing to do with the change. A guide only orders moves, and so cannot affect a verdict. */
#ifndef LL_GUIDE_H
#define LL_GUIDE_H

#include "engine/base/rng.h"
#include "engine/solver/states/position.h"

typedef struct {
  int luck;
  int partner, favour; /* the tile that it left with in the line being varied, and what that pair is worth */
} LlOmen;

typedef struct {
  const LlRoster *roster;
  LlRng rng;
  LlOmen *omens; /* by rank */
  LlOption *line;
  int length;
  int *left_over; /* by group: its tiles at the end of the line */
} LlGuide;

void ll_guide_init(LlGuide *guide, const LlPlay *play, uint64_t seed);

/* Begins a run that owes nothing to the line. A sober one trusts the moves' own appeal more than luck. */
void ll_guide_draw_luck(LlGuide *guide, bool sober);

/* Turns that into a run that varies the line, which must not be empty. Returns how many moves to replay. */
int ll_guide_vary_line(LlGuide *guide);

/* Turns the walker's appeal into the search's. `left` has each group's number of tiles. */
void ll_guide_rate(const LlGuide *guide, const int *left, LlOption *options, int count);

#endif
