/* Whether one move is legal, and why not. */
#ifndef LL_MOVE_H
#define LL_MOVE_H

#include "engine/board.h"
#include "engine/path.h"

/* A move is a link, or a slide along the first tile's row or column: one more than the axis. */
typedef enum { LL_LINK, LL_ROW_SLIDE, LL_COL_SLIDE } LlMoveType;

typedef struct {
  LlCell first, second;
  LlMoveType type;
} LlMove;

typedef struct {
  LlMove *items;
  int count, capacity;
} LlMoves;

/* The room for a slide from a cell towards a side: the run of pieces ahead, and the empty cells beyond it. */
typedef struct {
  int run, gap; /* no slide is possible if gap is 0 */
} LlPush;

LlPush ll_push_room(const LlBoard *board, LlCell from, int side);

static inline LlMove ll_make_move(LlCell first, LlCell second, LlMoveType type) {
  LlMove move = {first, second, type};
  return move;
}

/* A link that names the earlier cell in reading order first. */
static inline LlMove ll_link_in_order(LlCell a, LlCell b) {
  bool in_order = a.row < b.row || (a.row == b.row && a.col < b.col);
  return ll_make_move(in_order ? a : b, in_order ? b : a, LL_LINK);
}

static inline int ll_slide_side(LlMove slide) {
  int axis = slide.type - LL_ROW_SLIDE;
  return 2 * axis + (ll_along(slide.second, axis) > ll_along(slide.first, axis));
}

static inline LlCell ll_slide_corner(LlMove slide) {
  int axis = slide.type - LL_ROW_SLIDE;
  return ll_cell_on(axis, ll_line(slide.first, axis), ll_along(slide.second, axis));
}

bool ll_slide_is_clear(const LlBoard *board, LlMove slide);

LL_ALWAYS_INLINE bool ll_is_legal(const LlBoard *board, LlMove move) {
  if (!ll_on_board(board, move.first) || ll_same_cell(move.first, move.second))
    return false;
  LlPiece first = *ll_piece(board, move.first);
  if (!ll_can_pick(first) || !ll_holds_match(board, move.second, first.kind))
    return false;
  return move.type == LL_LINK ? ll_board_linked(board, move.first, move.second)
                              : ll_slide_is_clear(board, move);
}

/* Why a move is refused, as the word that callers are given; NULL if it is legal. */
const char *ll_move_refusal(const LlBoard *board, LlMove move);

/* The same for picking one cell. */
const char *ll_pick_refusal(const LlBoard *board, LlCell cell);

/* The move must be legal. */
LlPath ll_move_path(LlArena *arena, const LlBoard *board, LlMove move);

#endif
