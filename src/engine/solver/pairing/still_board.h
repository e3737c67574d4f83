/* A board whose tiles never move, from which the pairing search removes tiles and puts them back, last first.
 * They go one at a time, because the relaxation of deadlock.h lets a tile leave alone.
 *
 * It tracks which pairs of a group are linked, as they would be if both tiles stood on the board, whether or
 * not they still do: a deadlock's clause names partners that have gone. A removal never closes a link, so
 * `linked` is a stack that grows with `removed` and is cut back with it. It is complete only after
 * ll_still_find_links.
 *
 * Exactly one of vector_links.h and general_links.h finds the links. Masks are those of matching.h. */
#ifndef LL_STILL_BOARD_H
#define LL_STILL_BOARD_H

#include "engine/solver/pairing/matching.h"

typedef struct {
  LlCell cell; /* where it is in play, or will be */
  bool present;
  uint64_t linked; /* a mask of the tiles that it is linked to */
} LlStillTile;

typedef struct {
  int variable;
  int removed_count; /* when it was found */
} LlLinkedPair;

typedef struct {
  LlBoard *board; /* only its occupancy follows the removals */
  const LlMatching *matching;
  LlStillTile *tiles; /* by rank */
  int tile_count;
  int *removed, removed_count; /* in order */
  LlLinkedPair *linked;        /* in the order found */
  int linked_count;
  uint64_t *is_linked;                  /* the same, as a bit set */
  struct LlVectorLinks *vector_links;   /* the fast path, or NULL */
  struct LlGeneralLinks *general_links; /* the general path, or NULL */
} LlStillBoard;

/* `still` must be zeroed. `plain_links` is that of ll_pairing_search. */
void ll_still_init(LlStillBoard *still, const LlPlay *play, const LlMatching *matching, bool plain_links);

void ll_still_remove(LlStillBoard *still, int rank);

/* Puts tiles back until only `count` are removed, and forgets the links found since. */
void ll_still_restore(LlStillBoard *still, int count);

/* Appends to `linked` the pairs that have become linked. */
void ll_still_find_links(LlStillBoard *still);

#endif
