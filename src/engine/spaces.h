/* The *spaces* of a board: sets of free cells that are joined to one another. Tiles that touch no space in
 * common have no path, and with no limit on turns all others have one.
 *
 * They are kept by union and find, which follows a removal at once but must start again when a cell is taken.
 * A space goes by one of its cells. */
#ifndef LL_SPACES_H
#define LL_SPACES_H

#include "engine/occupancy.h"

enum { LL_NO_SPACE = 0 }; /* a corner of the margin, and so its own parent */

typedef struct {
  int *parents; /* by cell, with a margin round the ring; LL_NO_SPACE where the cell is taken */
  int stride, count;
} LlSpaces;

void ll_spaces_carve(LlSpaces *spaces, LlCarver *carver, const LlOccupancy *occupancy);

/* Finds them all afresh. */
void ll_spaces_survey(LlSpaces *spaces, const LlOccupancy *occupancy);

/* Adds a cell that has become free. Gives the names of the spaces that it merges into another, of which there
 * are at most LL_SIDES - 1, and counts them. */
int ll_spaces_open(LlSpaces *spaces, LlCell cell, int *merged);

static inline int ll_space_index(const LlSpaces *spaces, LlCell cell) {
  return (cell.row + 1) * spaces->stride + cell.col + 1;
}

/* LL_NO_SPACE for a taken cell. It shortens the way that it follows. */
static inline int ll_space_at(const LlSpaces *spaces, LlCell cell) {
  int *parents = spaces->parents, *own = &parents[ll_space_index(spaces, cell)];
  while (*own != parents[*own])
    *own = parents[*own];
  return *own;
}

bool ll_share_a_space(const LlSpaces *spaces, LlCell a, LlCell b);

#endif
