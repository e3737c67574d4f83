/* What each tile of a play can get to, in 32 bits, and which tiles a move has given another view.
 *
 * Up to two turns a bit stands for a crossing: a row or column that the tile reaches in a straight line.
 * Beyond that it stands for a space that the tile touches. On a large board several share a bit, which costs
 * time and nothing else, since views only say where to look:
 *
 *  - two tiles make no move unless they have a bit *in common*;
 *  - their moves stay as they were unless one of those bits is `stirred`, or is in the `news` of either tile.
 */
#ifndef LL_VIEWS_H
#define LL_VIEWS_H

#include "engine/play.h"
#include "engine/spaces.h"

/* The news of a tile whose view must be found afresh. */
#define LL_ALL_NEWS UINT32_MAX

/* Both are 0 for a tile that cannot be picked. */
typedef struct {
  uint32_t wide;   /* where it can go */
  uint32_t narrow; /* where a partner must come to: under two turns, only its own row and column */
} LlView;

typedef struct {
  LlView *by_rank; /* with one more, here and in `news`, that is blind and never stale */
  uint32_t *news;  /* by rank */
  int *stale;      /* the ranks that have news */
  ptrdiff_t stale_count;
  uint32_t stirred;
  bool may_close;  /* whether tiles that can still be picked may have lost moves */
  uint64_t *rows;  /* the occupancy that they are views of */
  LlSpaces spaces; /* beyond two turns */
} LlViews;

static inline uint32_t ll_in_common(LlView a, LlView b) { return (a.wide & b.narrow) | (a.narrow & b.wide); }

/* A link needs more than a slide does: each tile must come to the other. */
static inline bool ll_may_link(LlView a, LlView b) {
  return ((a.wide & b.narrow) != 0) & ((a.narrow & b.wide) != 0);
}

/* The carver's block must be zeroed, and ll_views_begin must follow. */
void ll_views_carve(LlViews *views, LlCarver *carver, const LlPlay *play);
void ll_views_begin(LlViews *views, const LlPlay *play);

/* Must hear of every move that the play has made or taken back. */
void ll_views_follow(LlViews *views, const LlPlay *play, const LlJournal *move);

/* Brings the views up to date. The caller reads what is stirred and the news, and then clears them. */
void ll_views_catch_up(LlViews *views, const LlPlay *play);

#endif
