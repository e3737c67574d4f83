/* Gravity. A line that nothing has touched since it last began to act is at rest in every region, so only
 * the stirred ones are looked at. */
#include "engine/steps/removal.h"

/* Works up from the first gap: each piece beyond it drops into it, or is the next floor if it cannot move. */
LL_ALWAYS_INLINE void settle_line(const LlRemoval *removal, LlSpan span, int side, int line) {
  const LlBoard *board = removal->board;
  int axis = side / 2, up = -ll_side_step(side), top = up > 0 ? span.high : span.low;
  int gap = ll_scan(&board->occupancy, axis, line, up > 0 ? span.low - 1 : span.high + 1, up, false);
  if (up * gap >= up * top)
    return;
  for (int next = gap; up * (next = ll_scan(&board->occupancy, axis, line, next, up, true)) <= up * top;
       gap += up)
    if (gap != next && ll_can_move(board, ll_cell_on(axis, line, next)))
      ll_record_fall(removal, ll_cell_on(axis, line, next), ll_cell_on(axis, line, gap));
    else
      gap = next;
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
      ll_record_fall(removal, cell, cell_on_diagonal(board, axis, line, gap));
    else
      gap = row;
    gap += up;
  }
}

/* Of some lines of one word each, those with a piece beyond a gap. Most have none, and this has no branch. */
LL_ALWAYS_INLINE uint64_t lines_with_gaps(const LlOccupancy *occupancy, LlSpan span, int side,
                                          uint64_t lines) {
  uint64_t cells = ll_span_bits(span), gapped = 0;
  for (; lines; lines &= lines - 1) {
    uint64_t taken = occupancy->lines[side / 2][ll_lowest_bit(lines)], free = ~taken & cells;
    gapped |= (uint64_t)((taken & cells & (side % 2 ? free >> 1 : free << 1)) != 0) << ll_lowest_bit(lines);
  }
  return gapped;
}

LL_ALWAYS_INLINE void settle_region(const LlRemoval *removal, const LlRegion *region, int side) {
  const LlBoard *board = removal->board;
  int axis = side / 2;
  LlSpan diagonals = {0, ll_rows(board) + ll_cols(board)},
         lines = axis < LL_RISING ? region->lines[axis] : diagonals;
  for (int word = lines.low >> 6; word <= lines.high >> 6; word++) {
    uint64_t bits = (board->settling[axis][word] | board->stirred[axis][word]) &
                    ~(word == lines.low >> 6 ? ll_bits_below(lines.low) : 0) &
                    ~(word == lines.high >> 6 ? ll_bits_above(lines.high) : 0);
    if (axis < LL_RISING && board->link_rule.on_words)
      bits = lines_with_gaps(&board->occupancy, region->lines[!axis], side, bits);
    for (; bits; bits &= bits - 1)
      if (axis < LL_RISING)
        settle_line(removal, region->lines[!axis], side, word * LL_WORD_BITS + ll_lowest_bit(bits));
      else
        settle_diagonal(removal, region, word * LL_WORD_BITS + ll_lowest_bit(bits));
  }
}

/* Each straight side is compiled by itself, which halves the cost of a fall. */
static void let_region_act(const LlRemoval *removal, const LlRegion *region) {
  LL_UNROLLED
  for (int side = 0; side < LL_SIDES; side++)
    if (region->side == side)
      settle_region(removal, region, side);
  if (region->side >= LL_SIDES)
    settle_region(removal, region, ll_max(region->side, LL_SIDES));
}

void ll_settle(const LlRemoval *removal) {
  LlBoard *board = removal->board;
  for (int word = 0; word < board->stirred_words; word++) {
    board->settling[0][word] |= board->stirred[0][word];
    board->stirred[0][word] = 0;
  }
  for (int i = 0; i < board->rules.region_count; i++)
    let_region_act(removal, &board->rules.regions[i]);
  for (int word = 0; word < board->stirred_words; word++)
    board->settling[0][word] = 0;
}
