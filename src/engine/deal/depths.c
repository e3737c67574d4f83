#include "engine/deal/depths.h"

#include "engine/areas.h"

void ll_order_by_depth(const LlPlay *play, int root, int *order, int *depth) {
  const LlRoster *roster = &play->roster;
  LlAreas areas = ll_areas(play->arena, play->board);
  for (int i = 0; i < roster->tiles; i++)
    ll_explore_area(&areas, ll_home_of(play->board, roster->cells[(root + i) % roster->tiles]));
  for (int i = 0, left = roster->tiles; i < areas.reached; i++) {
    LlCell cell = areas.cells[i];
    if (!ll_on_board(play->board, cell))
      continue;
    const LlReserve *reserve = ll_reserve_at(play->board, cell);
    for (int behind = reserve ? reserve->left : 0; behind >= 0; behind--) {
      LlPiece piece = *ll_piece(play->board, behind > 0 ? ll_waiting_place(play->board, cell, behind) : cell);
      if (ll_is_tile(piece))
        depth[order[--left] = piece.id] = ll_area_depth(&areas, cell);
    }
  }
}
