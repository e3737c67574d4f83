/* A board whose tiles never move, from which the pairing search lifts tiles one at a time and puts them back.
 *
 * It tracks which pairs of a group are linked, as they would be if both tiles stood on the heap, whether or
 * not they still do. Lifting never closes a link. Masks are those of matching.h. */
#ifndef LL_HEAP_H
#define LL_HEAP_H

#include "engine/solver/pairing/matching.h"

typedef struct {
  LlCell cell;
  bool present;
  uint64_t linked; /* the tiles that it is linked to */
} LlHeapTile;

typedef struct {
  int variable;
  int lifted_count; /* when it was found */
} LlLinkedPair;

typedef struct {
  LlBoard *board; /* its occupancy follows the lifts */
  const LlMatching *matching;
  LlHeapTile *tiles; /* by rank */
  int tile_count;
  int *lifted, lifted_count; /* in order */
  LlLinkedPair *linked;      /* in the order found */
  int linked_count;
  uint64_t *is_linked;       /* the same, as a bit set */
  struct LlBridges *bridges; /* the fast kernel's way to find links, or NULL */
  struct LlVigil *vigil;     /* the general way, or NULL */
} LlHeap;

void ll_heap_init(LlHeap *heap, const LlPlay *play, const LlMatching *matching);

void ll_heap_lift(LlHeap *heap, int rank);

/* Puts tiles back until only `count` are lifted, and forgets the links found since. */
void ll_heap_restore(LlHeap *heap, int count);

/* Appends to `linked` the pairs that have become linked. */
void ll_heap_find_links(LlHeap *heap);

#endif
