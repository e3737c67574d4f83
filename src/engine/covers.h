/* What can lie over a tile. A covered tile blocks paths like any other, but cannot be picked.
 *
 * Removal, undo, shuffles, grids, events and board text follow from this table, and no fast path takes a
 * board with a cover that it does not name. Covers of one name differ by their number of *marks*, which is
 * how often board text writes the sign: the coats of ice, or which lock it is. */
#ifndef LL_COVERS_H
#define LL_COVERS_H

#include <stdbool.h>

enum { LL_MOST_MARKS = 4 };

/* Digests hold these numbers, so a new cover goes last. LL_COVER_BITS must hold the greatest. */
enum {
  LL_BARE,
  LL_ICE,
  LL_LOCK = LL_ICE + LL_MOST_MARKS,
  LL_FACE_DOWN = LL_LOCK + LL_MOST_MARKS,
  LL_COVERS,
  LL_COVER_BITS = 4
};

typedef struct {
  const char *name;    /* of its layer in a grid */
  const char *mark;    /* before a tile in board text */
  const char *state;   /* the tile's field, the reason for refusing it, and the event when the cover comes */
  const char *lifted;  /* the event when it goes */
  int marks;           /* its value in its layer */
  int after_neighbour; /* what is left of it once a piece beside it is removed */
} LlCover;

extern const LlCover ll_covers[LL_COVERS];

/* How many covers have the name of this one, which must have one mark. They follow one another. */
static inline int ll_most_marks(int cover) { return cover == LL_FACE_DOWN ? 1 : (int)LL_MOST_MARKS; }

static inline bool ll_is_lock(int cover) { return cover >= LL_LOCK && cover < LL_LOCK + LL_MOST_MARKS; }

#endif
