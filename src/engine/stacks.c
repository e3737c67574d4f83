#include "engine/stacks.h"

enum { SIDE_UP = 2 };

bool ll_suits_stacks(const LlPlay *play) {
  const LlBoard *board = play->board;
  const LlFeatures served = LL_RULE(BORDER) | LL_RULE(GRAVITY) | LL_RULE(ICE) | LL_MATCH_RULES;
  bool suits = board->traits.word_links && ll_max(ll_rows(board), ll_cols(board)) + 2 <= LL_STACK_BITS &&
               ll_serves(served, ll_board_features(board)) &&
               (board->rules.region_count == 0 || ll_has_plain_gravity(board));
  for (int rank = 0; suits && rank < board->tiles; rank++)
    suits = play->roster.halves[rank] == 0;
  return suits && board->tiles > 0 && ll_largest_group(&play->roster) <= LL_MAX_STACK_GROUP;
}

static int flip_height(const LlShaft *shaft, int height) {
  return ll_side_step(shaft->side) < 0 ? height : shaft->height + 1 - height;
}

LlCell ll_to_stacks(const LlShaft *shaft, LlCell cell) {
  return ll_cell(flip_height(shaft, ll_along(cell, shaft->side / 2)), ll_line(cell, shaft->side / 2));
}

LlCell ll_from_stacks(const LlShaft *shaft, LlCell cell) {
  return ll_cell_on(shaft->side / 2, cell.col, flip_height(shaft, cell.row));
}

static void survey_stack(LlShaft *shaft, const LlBoard *board, int stack) {
  bool on_floor = true;
  shaft->solid[stack] = (uint32_t)ll_bits_above(shaft->height + 1);
  for (int height = 0; height <= shaft->height + 1; height++) {
    LlCell cell = ll_from_stacks(shaft, ll_cell(height, stack));
    bool taken = ll_taken(&board->occupancy, cell),
         is_tile = ll_on_board(board, cell) && ll_is_tile(*ll_piece(board, cell));
    shaft->solid[stack] |= (uint32_t)(taken && !is_tile) << height;
    shaft->at_rest &= on_floor || !is_tile || !shaft->falls;
    on_floor = taken || height == 0;
  }
}

LlShaft *ll_shaft_new(const LlPlay *play) {
  const LlBoard *board = play->board;
  LlShaft *shaft = LL_NEW(play->arena, LlShaft, 1);
  shaft->falls = board->traits.tiles_move;
  shaft->side = shaft->falls ? board->rules.regions[0].side : (int)SIDE_UP;
  shaft->stacks = board->occupancy.size[shaft->side / 2];
  shaft->height = board->occupancy.size[!(shaft->side / 2)];
  shaft->tiles = board->tiles;
  shaft->largest_group = ll_largest_group(&play->roster);
  shaft->roster = &play->roster;
  shaft->at_rest = true;
  for (int stack = 0; stack <= shaft->stacks + 1; stack++)
    survey_stack(shaft, board, stack);
  for (int rank = 0; rank < shaft->tiles; rank++)
    shaft->starts[rank] = ll_to_stacks(shaft, play->roster.cells[rank]);
  return shaft;
}
