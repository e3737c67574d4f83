#include "engine/spaces.h"

#include <string.h>

void ll_spaces_carve(LlSpaces *spaces, LlCarver *carver, const LlOccupancy *occupancy) {
  spaces->stride = occupancy->size[LL_COLS] + 4;
  spaces->count = (occupancy->size[LL_ROWS] + 4) * spaces->stride;
  spaces->parents = LL_CARVE(carver, int, spaces->count);
}

/* The earliest cell names the space, so an open ring keeps its name, and the tiles beside it their view. */
int ll_spaces_open(LlSpaces *spaces, LlCell cell, int *merged) {
  int space = LL_NO_SPACE, count = 0, own = ll_space_index(spaces, cell);
  for (int side = 0; side < LL_SIDES; side++) {
    int next = ll_space_at(spaces, ll_beside(cell, side));
    if (space != LL_NO_SPACE && next != LL_NO_SPACE && next != space) {
      merged[count++] = ll_max(space, next);
      next = spaces->parents[ll_max(space, next)] = ll_min(space, next);
    }
    space = next == LL_NO_SPACE ? space : next;
  }
  spaces->parents[own] = space == LL_NO_SPACE ? own : space;
  return count;
}

void ll_spaces_survey(LlSpaces *spaces, const LlOccupancy *occupancy) {
  int merged[LL_SIDES];
  memset(spaces->parents, 0, (size_t)spaces->count * sizeof(int));
  for (int row = 0; row <= occupancy->size[LL_ROWS] + 1; row++)
    for (int col = 0; col <= occupancy->size[LL_COLS] + 1; col++)
      if (!ll_taken(occupancy, ll_cell(row, col)))
        ll_spaces_open(spaces, ll_cell(row, col), merged);
}

bool ll_share_a_space(const LlSpaces *spaces, LlCell a, LlCell b) {
  int beside_b[LL_SIDES];
  bool share = false;
  for (int side = 0; side < LL_SIDES; side++)
    beside_b[side] = ll_space_at(spaces, ll_beside(b, side));
  for (int side = 0; side < LL_SIDES; side++) {
    int space = ll_space_at(spaces, ll_beside(a, side));
    for (int other = 0; other < LL_SIDES; other++)
      share |= (space == beside_b[other]) & (space != LL_NO_SPACE);
  }
  return share;
}
