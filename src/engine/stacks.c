#include "engine/stacks.h"

#include <string.h>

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

static int flip_height(const LlStackLayout *layout, int height) {
  return ll_side_step(layout->side) < 0 ? height : layout->height + 1 - height;
}

LlCell ll_to_stacks(const LlStackLayout *layout, LlCell cell) {
  return ll_cell(flip_height(layout, ll_along(cell, layout->side / 2)), ll_line(cell, layout->side / 2));
}

LlCell ll_from_stacks(const LlStackLayout *layout, LlCell cell) {
  return ll_cell_on(layout->side / 2, cell.col, flip_height(layout, cell.row));
}

static void survey_stack(LlStackLayout *layout, const LlBoard *board, int stack) {
  bool on_floor = true;
  layout->solid[stack] = (uint32_t)ll_bits_above(layout->height + 1);
  for (int height = 0; height <= layout->height + 1; height++) {
    LlCell cell = ll_from_stacks(layout, ll_cell(height, stack));
    bool taken = ll_taken(&board->occupancy, cell),
         is_tile = ll_on_board(board, cell) && ll_is_tile(*ll_piece(board, cell));
    layout->solid[stack] |= (uint32_t)(taken && !is_tile) << height;
    layout->at_rest &= on_floor || !is_tile || !layout->falls;
    on_floor = taken || height == 0;
  }
}

LlStackLayout *ll_stack_layout_new(const LlPlay *play) {
  const LlBoard *board = play->board;
  LlStackLayout *layout = LL_NEW(play->arena, LlStackLayout, 1);
  layout->falls = board->traits.tiles_move;
  layout->side = layout->falls ? board->rules.regions[0].side : (int)SIDE_UP;
  layout->stacks = board->occupancy.size[layout->side / 2];
  layout->height = board->occupancy.size[!(layout->side / 2)];
  layout->tiles = board->tiles;
  layout->largest_group = ll_largest_group(&play->roster);
  layout->roster = &play->roster;
  layout->at_rest = true;
  for (int stack = 0; stack <= layout->stacks + 1; stack++)
    survey_stack(layout, board, stack);
  for (int rank = 0; rank < layout->tiles; rank++)
    layout->starts[rank] = ll_to_stacks(layout, play->roster.cells[rank]);
  return layout;
}

void ll_fill_start_ranks(const LlStackLayout *layout, int16_t ranks[LL_STACK_BITS][LL_STACK_BITS]) {
  memset(ranks, LL_NO_RANK, LL_STACK_BITS * sizeof *ranks);
  for (int rank = 0; rank < layout->tiles; rank++)
    ranks[layout->starts[rank].col][layout->starts[rank].row] = (int16_t)rank;
}
