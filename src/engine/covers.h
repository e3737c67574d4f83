/* What can lie over a tile. A covered tile blocks paths like any other, but cannot be picked.
 *
 * Removal, undo, shuffles, grids, events and board text follow from this table, and no fast path takes a
 * board with a cover that it does not name. */
#ifndef LL_COVERS_H
#define LL_COVERS_H

/* Digests hold these numbers, so a new cover goes last. LL_COVER_BITS must hold the greatest. */
enum { LL_BARE, LL_ICE, LL_COVERS, LL_COVER_BITS = 1 };

typedef struct {
  const char *name;    /* of its layer in a grid */
  const char *mark;    /* before a tile in board text */
  const char *state;   /* the tile's field, the reason for refusing it, and the event when the cover comes */
  const char *lifted;  /* the event when it goes */
  int after_neighbour; /* what is left of it once a piece beside it is removed */
} LlCover;

extern const LlCover ll_covers[LL_COVERS];

#endif
