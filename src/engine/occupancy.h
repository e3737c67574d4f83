/* Which cells are taken, as one bit set for each row and one for each column.
 *
 * Coordinates are 1-based. Rows and columns 0 and size + 1 are the ring around the board, which is taken when
 * the border is closed. Bits past the ring are set. Code that treats rows and columns alike speaks of a
 * *line* on an axis and a position *along* it. */
#ifndef LL_OCCUPANCY_H
#define LL_OCCUPANCY_H

#include "engine/base/arena.h"

enum { LL_MAX_SIDE = 4096 };
enum { LL_ROWS, LL_COLS }; /* The axes; `!axis` is the other one. */

typedef struct {
  int16_t row, col;
} LlCell;

typedef struct {
  int low, high; /* both included */
} LlSpan;

typedef struct {
  int size[2];  /* rows and columns, without the ring */
  int words[2]; /* words in one line of each axis */
  uint64_t *lines[2];
} LlOccupancy;

static inline int ll_span_size(LlSpan span) { return span.high - span.low + 1; }

/* For a span within one word. */
static inline uint64_t ll_span_bits(LlSpan span) {
  return ~ll_bits_below(span.low) & ~ll_bits_above(span.high);
}

static inline LlCell ll_cell(int row, int col) {
  LlCell cell = {(int16_t)row, (int16_t)col};
  return cell;
}
static inline LlCell ll_cell_on(int axis, int line, int along) {
  return axis == LL_ROWS ? ll_cell(line, along) : ll_cell(along, line);
}
static inline int ll_line(LlCell cell, int axis) { return axis == LL_ROWS ? cell.row : cell.col; }
static inline int ll_along(LlCell cell, int axis) { return axis == LL_ROWS ? cell.col : cell.row; }
static inline bool ll_same_cell(LlCell a, LlCell b) { return a.row == b.row && a.col == b.col; }
static inline int ll_cells_apart(LlCell a, LlCell b) {
  return ll_distance(a.row, b.row) + ll_distance(a.col, b.col);
}

/* The four sides are left, right, up and down, so `side / 2` is the axis. */
enum { LL_SIDES = 4 };
static inline int ll_side_step(int side) { return side % 2 * 2 - 1; }
static inline LlCell ll_beside(LlCell cell, int side) {
  int step = ll_side_step(side);
  return side / 2 == LL_ROWS ? ll_cell(cell.row, cell.col + step) : ll_cell(cell.row + step, cell.col);
}

/* Lays the bit sets out in the carver's block; ll_occupancy_reset must follow before use. */
void ll_occupancy_carve(LlOccupancy *occupancy, LlCarver *carver, int rows, int cols);
void ll_occupancy_reset(LlOccupancy *occupancy, bool closed);

static inline bool ll_fits_word(const LlOccupancy *occupancy) {
  return (occupancy->words[LL_ROWS] | occupancy->words[LL_COLS]) == 1;
}

static inline bool ll_inside(const LlOccupancy *occupancy, LlCell cell) {
  return (unsigned)(cell.row - 1) < (unsigned)occupancy->size[LL_ROWS] &&
         (unsigned)(cell.col - 1) < (unsigned)occupancy->size[LL_COLS];
}

/* The words of every line on an axis, the ring's included. */
static inline size_t ll_axis_words(const LlOccupancy *occupancy, int axis) {
  return (size_t)(occupancy->size[axis] + 2) * (size_t)occupancy->words[axis];
}

static inline uint64_t *ll_line_bits(const LlOccupancy *occupancy, int axis, int line) {
  return occupancy->lines[axis] + (ptrdiff_t)line * occupancy->words[axis];
}

static inline bool ll_taken(const LlOccupancy *occupancy, LlCell cell) {
  return ll_has_bit(ll_line_bits(occupancy, LL_ROWS, cell.row), cell.col);
}

static inline void ll_occupy(LlOccupancy *occupancy, LlCell cell) {
  ll_set_bit(ll_line_bits(occupancy, LL_ROWS, cell.row), cell.col);
  ll_set_bit(ll_line_bits(occupancy, LL_COLS, cell.col), cell.row);
}

static inline void ll_vacate(LlOccupancy *occupancy, LlCell cell) {
  ll_clear_bit(ll_line_bits(occupancy, LL_ROWS, cell.row), cell.col);
  ll_clear_bit(ll_line_bits(occupancy, LL_COLS, cell.col), cell.row);
}

/* Whether a cell of the board has a free side. */
static inline bool ll_exposed(const LlOccupancy *occupancy, LlCell cell) {
  return !((int)ll_taken(occupancy, ll_beside(cell, 0)) & ll_taken(occupancy, ll_beside(cell, 1)) &
           ll_taken(occupancy, ll_beside(cell, 2)) & ll_taken(occupancy, ll_beside(cell, 3)));
}

/* The nearest taken (or free) position after `from` in the direction of `step`, 1 or -1. If there is none, a
 * position past the ring. */
static inline int ll_scan(const LlOccupancy *occupancy, int axis, int line, int from, int step, bool taken) {
  const uint64_t *bits = ll_line_bits(occupancy, axis, line);
  uint64_t invert = taken ? 0 : ~(uint64_t)0;
  int word = from >> 6;
  uint64_t found = (bits[word] ^ invert) & (step > 0 ? ll_bits_above(from) : ll_bits_below(from));
  while (!found) {
    word += step;
    if (word < 0 || word >= occupancy->words[axis])
      return step > 0 ? occupancy->size[!axis] + 2 : -1;
    found = bits[word] ^ invert;
  }
  return word * LL_WORD_BITS + (step > 0 ? ll_lowest_bit(found) : ll_highest_bit(found));
}

/* The first taken cell seen from `cell` towards a side. It may be off the board. */
static inline LlCell ll_first_seen(const LlOccupancy *occupancy, LlCell cell, int side) {
  int axis = side / 2, line = ll_line(cell, axis);
  return ll_cell_on(axis, line,
                    ll_scan(occupancy, axis, line, ll_along(cell, axis), ll_side_step(side), true));
}

/* The positions that a path can reach from `cell` along an axis without turning, the cell's own included. */
static inline LlSpan ll_reach(const LlOccupancy *occupancy, LlCell cell, int axis) {
  int line = ll_line(cell, axis), along = ll_along(cell, axis);
  LlSpan span = {ll_scan(occupancy, axis, line, along, -1, true) + 1,
                 ll_scan(occupancy, axis, line, along, 1, true) - 1};
  return span;
}

#endif
