/* A board whose tiles never move, from which the pairing search lifts tiles one at a time and puts them back.
 *
 * It tracks which pairs of a group are linked, as they would be if both tiles stood on the heap, whether or
 * not they still do. Lifting never closes a link. Masks are those of matching.h. */
#ifndef LL_STILL_BOARD_H
#define LL_STILL_BOARD_H

#include "engine/solver/pairing/matching.h"

typedef struct {
  LlCell cell;
  bool present;
  uint64_t linked; /* the tiles that it is linked to */
} LlStillTile;

typedef struct {
  int variable;
  int removed_count; /* when it was found */
} LlLinkedPair;

typedef struct {
  LlBoard *board; /* its occupancy follows the lifts */
  const LlMatching *matching;
  LlStillTile *tiles; /* by rank */
  int tile_count;
  int *removed, removed_count; /* in order */
  LlLinkedPair *linked;        /* in the order found */
  int linked_count;
  uint64_t *is_linked;                  /* the same, as a bit set */
  struct LlVectorLinks *vector_links;   /* the fast kernel's way to find links, or NULL */
  struct LlGeneralLinks *general_links; /* the general way, or NULL */
} LlStillBoard;

void ll_still_init(LlStillBoard *still, const LlPlay *play, const LlMatching *matching, bool plain_links);

void ll_still_remove(LlStillBoard *still, int rank);

/* Puts tiles back until only `count` are lifted, and forgets the links found since. */
void ll_still_restore(LlStillBoard *still, int count);

/* Appends to `linked` the pairs that have become linked. */
void ll_still_find_links(LlStillBoard *still);

#endif
