#include "engine/move.h"

LlPush ll_push_room(const LlBoard *board, LlCell from, int side) {
  const LlOccupancy *occupancy = &board->occupancy;
  int axis = side / 2, step = ll_side_step(side), line = ll_line(from, axis), along = ll_along(from, axis);
  int gap_start = ll_scan(occupancy, axis, line, along, step, false);
  LlPush none = {0, 0}, push = {ll_distance(along, gap_start) - 1, 0};
  if (push.run == 0 || !ll_on_board(board, ll_cell_on(axis, line, gap_start)))
    return none;
  for (int pushed = along + step; pushed != gap_start; pushed += step)
    if (!ll_can_move(board, ll_cell_on(axis, line, pushed)))
      return none;
  int gap_end = ll_scan(occupancy, axis, line, gap_start, step, true);
  push.gap = ll_distance(gap_start, ll_max(0, ll_min(gap_end, occupancy->size[!axis] + 1)));
  return push;
}

bool ll_slide_is_clear(const LlBoard *board, LlMove slide) {
  if (!board->rules.slides || slide.first.row == slide.second.row || slide.first.col == slide.second.col)
    return false;
  int side = ll_slide_side(slide), across = !(side / 2);
  LlCell corner = ll_slide_corner(slide);
  int towards_partner = 2 * across + (ll_along(slide.second, across) > ll_along(corner, across));
  return ll_same_cell(ll_first_seen(&board->occupancy, corner, towards_partner), slide.second) &&
         ll_push_room(board, slide.first, side).gap >= ll_cells_apart(slide.first, corner);
}

static const char *pieces_refusal(LlPiece a, LlPiece b) {
  if (a.kind == LL_EMPTY || b.kind == LL_EMPTY)
    return "empty";
  if (a.kind == LL_WALL || b.kind == LL_WALL)
    return "wall";
  if (a.kind == LL_STONE || b.kind == LL_STONE)
    return "stone";
  return a.cover || b.cover ? ll_covers[a.cover ? a.cover : b.cover].state : NULL;
}

const char *ll_pick_refusal(const LlBoard *board, LlCell cell) {
  return ll_on_board(board, cell) ? pieces_refusal(*ll_piece(board, cell), *ll_piece(board, cell))
                                  : "outside";
}

const char *ll_move_refusal(const LlBoard *board, LlMove move) {
  if (ll_is_legal(board, move))
    return NULL;
  if (!ll_on_board(board, move.first) || !ll_on_board(board, move.second))
    return "outside";
  if (ll_same_cell(move.first, move.second))
    return "same";
  LlPiece a = *ll_piece(board, move.first), b = *ll_piece(board, move.second);
  if (pieces_refusal(a, b))
    return pieces_refusal(a, b);
  return ll_kinds_match(&board->rules, a.kind, b.kind) ? "blocked" : "different";
}

LlPath ll_move_path(LlArena *arena, const LlBoard *board, LlMove move) {
  if (move.type == LL_LINK)
    return ll_best_path(arena, &board->occupancy, &board->link_rule, move.first, move.second);
  LlCell cells[] = {move.first, ll_slide_corner(move), move.second};
  return ll_path_through(arena, cells, 3);
}
