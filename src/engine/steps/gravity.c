/* Gravity. A line that nothing has touched since it last began to act is at rest in every region, so only
 * the stirred ones are looked at. */
#include "engine/steps/removal.h"

/* Works up from the floor: the first piece beyond each gap drops into it, or is the next floor if it cannot
 * move. */
static void settle_line(const LlRemoval *removal, const LlRegion *region, int line) {
  const LlBoard *board = removal->board;
  int axis = region->side / 2, up = -ll_side_step(region->side);
  LlSpan span = region->lines[!axis];
  for (int floor = up > 0 ? span.low - 1 : span.high + 1;;) {
    int gap = ll_scan(&board->occupancy, axis, line, floor, up, false);
    if (gap < span.low || gap > span.high)
      return;
    int next = ll_scan(&board->occupancy, axis, line, gap, up, true);
    if (next < span.low || next > span.high)
      return;
    LlCell from = ll_cell_on(axis, line, next);
    bool falls = ll_can_move(board, from);
    if (falls)
      ll_record_move(removal, LL_FELL, from, ll_cell_on(axis, line, gap));
    floor = falls ? gap : next;
  }
}

static LlCell cell_on_diagonal(const LlBoard *board, int axis, int line, int row) {
  return ll_cell(row, axis == LL_RISING ? line - row : ll_cols(board) + row - line);
}

/* The same along a diagonal, which has no bit set of its own. */
static void settle_diagonal(const LlRemoval *removal, const LlRegion *region, int line) {
  const LlBoard *board = removal->board;
  int axis = region->side / 2, up = -ll_side_step(region->side);
  LlSpan cols = region->lines[LL_COLS];
  int top = axis == LL_RISING ? line - cols.high : line - ll_cols(board) + cols.low;
  int first = ll_max(top, region->lines[LL_ROWS].low),
      last = ll_min(top + cols.high - cols.low, region->lines[LL_ROWS].high);
  for (int row = up > 0 ? first : last, gap = row; row >= first && row <= last; row += up) {
    LlCell cell = cell_on_diagonal(board, axis, line, row);
    if (ll_piece(board, cell)->kind == LL_EMPTY)
      continue;
    if (gap != row && ll_can_move(board, cell))
      ll_record_move(removal, LL_FELL, cell, cell_on_diagonal(board, axis, line, gap));
    else
      gap = row;
    gap += up;
  }
}

static void settle_region(const LlRemoval *removal, const LlRegion *region) {
  const LlBoard *board = removal->board;
  int axis = region->side / 2;
  LlSpan diagonals = {0, ll_rows(board) + ll_cols(board)},
         lines = axis < LL_RISING ? region->lines[axis] : diagonals;
  for (int word = lines.low >> 6; word <= lines.high >> 6; word++)
    for (uint64_t bits = board->settling[axis][word] | board->stirred[axis][word]; bits; bits &= bits - 1) {
      int line = word * LL_WORD_BITS + ll_lowest_bit(bits);
      if (line >= lines.low && line <= lines.high)
        (axis < LL_RISING ? settle_line : settle_diagonal)(removal, region, line);
    }
}

void ll_settle(const LlRemoval *removal) {
  LlBoard *board = removal->board;
  for (int word = 0; word < board->stirred_words; word++) {
    board->settling[0][word] |= board->stirred[0][word];
    board->stirred[0][word] = 0;
  }
  for (int i = 0; i < board->rules.region_count; i++)
    settle_region(removal, &board->rules.regions[i]);
  for (int word = 0; word < board->stirred_words; word++)
    board->settling[0][word] = 0;
}
