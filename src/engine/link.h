/* Whether a path joins two cells. Only occupancy counts here; what stands on the cells is for move.h.
 *
 * A path of up to two turns is a *bridge*: it leaves one cell along an axis, crosses on one line of the other
 * axis, and comes back to the second cell. Either outer leg may have no length. Longer paths take a flood. */
#ifndef LL_LINK_H
#define LL_LINK_H

#include "engine/flood.h"

enum { LL_BRIDGE_TURNS = 2, LL_ANY_TURNS = INT32_MAX };

typedef struct {
  int turns;
  bool neighbours;      /* may touching cells be joined by the direct line? */
  bool on_words;        /* may word_links.h be used? */
  const LlFlood *flood; /* needed only beyond two turns */
} LlLinkRule;

typedef struct {
  int turns, length; /* turns is LL_ANY_TURNS where there is no bridge */
  int axis, crossing;
} LlBridge;

/* The cells must be distinct, taken and on the board, here and below. */
bool ll_linked(const LlOccupancy *occupancy, const LlLinkRule *rule, LlCell a, LlCell b);

/* The bridge with fewest turns, then least length. */
LlBridge ll_best_bridge(const LlOccupancy *occupancy, bool neighbours, LlCell a, LlCell b);

#endif
