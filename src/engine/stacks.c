#include "engine/stacks.h"

#include <string.h>

static bool regions_make_sections(const LlRules *rules) {
  uint32_t covered[LL_STACK_BITS] = {0};
  for (int i = 0; i < rules->region_count; i++) {
    const LlRegion *region = &rules->regions[i];
    int axis = region->side / 2;
    if (axis != rules->regions[0].side / 2)
      return false;
    for (int line = region->lines[axis].low; line <= region->lines[axis].high; line++) {
      if (covered[line] & (uint32_t)ll_span_bits(region->lines[!axis]))
        return false;
      covered[line] |= (uint32_t)ll_span_bits(region->lines[!axis]);
    }
  }
  return true;
}

bool ll_suits_stacks(const LlPlay *play) {
  const LlBoard *board = play->board;
  const LlFeatures served = LL_RULE(BORDER) | LL_RULE(GRAVITY) | LL_RULE(ICE) | LL_MATCH_RULES;
  bool suits = board->rules.region_count > 0 && board->traits.word_links &&
               ll_max(ll_rows(board), ll_cols(board)) + 2 <= LL_STACK_BITS &&
               ll_serves(served, ll_board_features(board)) && regions_make_sections(&board->rules);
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

static void survey_region(LlStackLayout *layout, const LlRegion *region) {
  int axis = layout->side / 2;
  int from = flip_height(layout, region->lines[!axis].low),
      to = flip_height(layout, region->lines[!axis].high);
  LlSpan heights = {ll_min(from, to), ll_max(from, to)};
  uint32_t cells = (uint32_t)ll_span_bits(heights);
  for (int stack = region->lines[axis].low; stack <= region->lines[axis].high; stack++) {
    layout->joined[stack] |= cells & cells << 1;
    layout->rising[stack] |= region->side == layout->side ? 0 : cells;
  }
}

static void survey_stack(LlStackLayout *layout, const LlBoard *board, int stack) {
  uint32_t tiles = 0, solid = (uint32_t)ll_bits_above(layout->height + 1);
  for (int height = 0; height <= layout->height + 1; height++) {
    LlCell cell = ll_from_stacks(layout, ll_cell(height, stack));
    bool is_tile = ll_on_board(board, cell) && ll_is_tile(*ll_piece(board, cell));
    solid |= (uint32_t)(ll_taken(&board->occupancy, cell) && !is_tile) << height;
    tiles |= (uint32_t)is_tile << height;
  }
  layout->solid[stack] = solid;
  layout->joined[stack] &= ~(solid | solid << 1);
  uint32_t rising = layout->rising[stack];
  uint32_t over_gap = tiles & ~(tiles << 1) & ~rising, under_gap = tiles << 1 & ~tiles & rising;
  layout->at_rest &= !((over_gap | under_gap) & layout->joined[stack]);
}

LlStackLayout *ll_stack_layout_new(const LlPlay *play) {
  const LlBoard *board = play->board;
  LlStackLayout *layout = LL_NEW(play->arena, LlStackLayout, 1);
  layout->side = board->rules.regions[0].side;
  layout->stacks = board->occupancy.size[layout->side / 2];
  layout->height = board->occupancy.size[!(layout->side / 2)];
  layout->tiles = board->tiles;
  layout->largest_group = ll_largest_group(&play->roster);
  layout->roster = &play->roster;
  layout->one_way = ll_has_plain_gravity(board);
  layout->at_rest = true;
  memset(layout->rising, 0, sizeof layout->rising);
  memset(layout->joined, 0, sizeof layout->joined);
  for (int i = 0; i < board->rules.region_count; i++)
    survey_region(layout, &board->rules.regions[i]);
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
