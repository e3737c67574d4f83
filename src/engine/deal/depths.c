#include "engine/deal/depths.h"

#include "engine/areas.h"

void ll_order_by_depth(const LlPlay *play, int root, int *order, int *depth) {
  const LlRoster *roster = &play->roster;
  LlAreas areas = ll_areas(play->arena, play->board);
  for (int i = 0; i < roster->tiles; i++)
    ll_explore_area(&areas, roster->cells[(root + i) % roster->tiles]);
  for (int i = 0, left = roster->tiles; i < areas.reached; i++) {
    LlCell cell = areas.cells[i];
    if (!ll_on_board(play->board, cell) || !ll_is_tile(*ll_piece(play->board, cell)))
      continue;
    int rank = ll_play_rank_at(play, cell);
    order[--left] = rank;
    depth[rank] = ll_area_depth(&areas, cell);
  }
}
