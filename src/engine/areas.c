#include "engine/areas.h"

static int *depth_of(const LlAreas *areas, LlCell cell) {
  return &areas->depths[cell.row * (ll_cols(areas->board) + 2) + cell.col];
}

/* Stones that nothing can move are walls in all but name. Every waiting tile needs an area, so its cell
 * counts whatever stands there. */
static bool belongs_to_area(const LlBoard *board, LlCell cell) {
  if (!ll_on_board(board, cell))
    return !board->rules.closed && ll_min(cell.row, cell.col) >= 0 && cell.row <= ll_rows(board) + 1 &&
           cell.col <= ll_cols(board) + 1;
  int32_t kind = ll_piece(board, cell)->kind;
  return ll_reserve_at(board, cell) || (kind != LL_WALL && (kind != LL_STONE || board->traits.tiles_move));
}

static void reach_cell(LlAreas *areas, LlCell cell, int depth) {
  if (belongs_to_area(areas->board, cell) && *depth_of(areas, cell) == 0) {
    *depth_of(areas, cell) = depth;
    areas->cells[areas->reached++] = cell;
  }
}

LlAreas ll_areas(LlArena *arena, const LlBoard *board) {
  size_t cells = (size_t)(ll_rows(board) + 2) * (size_t)(ll_cols(board) + 2);
  LlAreas areas = {board, LL_NEW(arena, LlCell, cells), 0, LL_NEW_ZEROED(arena, int, cells)};
  return areas;
}

void ll_explore_area(LlAreas *areas, LlCell from) {
  int next = areas->reached;
  for (reach_cell(areas, from, 1); next < areas->reached; next++)
    for (int side = 0; side < LL_SIDES; side++)
      reach_cell(areas, ll_beside(areas->cells[next], side), *depth_of(areas, areas->cells[next]) + 1);
}

int ll_area_depth(const LlAreas *areas, LlCell cell) { return *depth_of(areas, cell); }
