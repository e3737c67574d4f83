/* What the lanes need to know of a board before any game begins, for any width of vector.
 *
 * A tile can only ever stand on the cells that gravity and belts lead it to. Each cell of the rectangle round
 * those is a *spot* of that tile, and will have a vector that says in which games the tile is there. The
 * first spots are the board's own cells, the ring included, and say in which games each is taken. So
 * everything that moves is a flat list of steps from one spot to another. */
#ifndef LL_LANE_PLAN_H
#define LL_LANE_PLAN_H

#include "engine/bots/choice.h"

enum { LL_LANE_COUNT_BITS = 16 };

typedef struct {
  LlSpan lines[2]; /* the rows and columns of its rectangle */
  int first, end;  /* its spots, in reading order */
  LlCell home;     /* where it begins, or waits */
  LlPiece piece;
  int coats; /* the times that its cover must be lifted */
  int opens; /* the marks of the locks that it is a key to, or 0 */
} LlLaneTile;

typedef struct {
  int from, to;
  int subject; /* the cell of `from`; in `touches`, the pair */
} LlSpotStep;

typedef struct {
  LlSpotStep *items;
  int count, capacity;
} LlSpotSteps;

/* One region's fall by one cell, from the floor up. */
typedef struct {
  LlSpotSteps cells, tiles;
} LlLaneFall;

typedef struct {
  const LlPlay *play;
  int lines[2];       /* by axis, the ring included */
  bool stays[2];      /* by axis, whether every tile keeps to one line */
  bool winds;         /* whether paths have three turns */
  bool needs_corners; /* whether links of one turn need a test of their own */
  int cells, spots;
  LlInts spot_cells; /* by spot: its cell, or 0 if the tile never gets there */
  LlLaneTile *tiles; /* by rank */
  LlPairs pairs;     /* those that match, in the order of moves */
  LlInts covered;    /* ranks */
  LlInts waiting[2]; /* ranks in piles, and in queues; at each cell the next comes first */
  LlLaneFall *falls; /* by region */
  LlSpotSteps carries;
  LlSpotSteps touches; /* spots side by side, where no bridge would show it */
} LlLanePlan;

/* NULL if lanes do not serve the board, or if one pass would take longer than so many single games. */
LlLanePlan *ll_lane_plan(LlArena *arena, const LlBoard *board, LlBot bot, int games);

static inline int ll_lane_cell(const LlLanePlan *plan, LlCell cell) {
  return cell.row * plan->lines[LL_COLS] + cell.col;
}

static inline int ll_spot_of(const LlLaneTile *tile, LlCell cell) {
  return tile->first + (cell.row - tile->lines[LL_ROWS].low) * ll_span_size(tile->lines[LL_COLS]) + cell.col -
         tile->lines[LL_COLS].low;
}

#endif
