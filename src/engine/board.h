/* A position and its rules, in one block of memory that the caller owns.
 *
 * ll_put is the one way to change which cells are taken, so the bit sets and the count always agree with the
 * cells. Tiles that wait behind a cell lie in *places* past the last cell, whose rows are off the board, so
 * that rosters, journals and shuffles can name them like any other. A board points into itself: copy it with
 * the functions here, never with memcpy. */
#ifndef LL_BOARD_H
#define LL_BOARD_H

#include "engine/features.h"
#include "engine/word_links.h"

enum { LL_EMPTY = 0, LL_WALL = -1, LL_STONE = -2, LL_MAX_KIND = INT32_MAX };
enum { LL_MAX_ID = UINT32_MAX >> LL_COVER_BITS };

/* What stands on a cell. Tiles and stones have ids; only tiles have covers. */
typedef struct {
  int32_t kind;
  uint32_t id : 32 - LL_COVER_BITS;
  uint32_t cover : LL_COVER_BITS;
} LlPiece;

enum { LL_MAX_WAITING = 1 << 14, LL_MAX_WAITING_AT_CELL = 1000 };

/* The tiles that wait behind one cell, the next first. A pile holds the piece on its cell still, and gives
 * its next tile before anything moves. A queue gives tiles for as long as gravity takes them away. */
typedef struct {
  LlCell cell;
  bool is_queue;
  int size, left; /* its places, and those that still hold a tile */
  int first;      /* the index of the first */
} LlReserve;

/* In reading order. Only `cell`, `is_queue` and `size` are read when a board is made. */
typedef struct {
  LlReserve *items;
  int count;
} LlReserves;

/* How many tiles of a group a power has yet to take, so as to leave none without a partner. */
typedef struct {
  int32_t group;
  int surplus; /* of a two-sided pair: half 2 less half 1 */
} LlDebt;

/* What the rules imply, worked out once for a board. */
typedef struct {
  LlFeatures rules;
  bool tiles_move;
  bool word_links; /* ll_word_linked decides links */
} LlTraits;

typedef struct {
  LlOccupancy occupancy;
  LlRules rules;
  LlTraits traits;
  LlLinkRule link_rule;
  LlFlood flood;
  int tiles; /* waiting ones included */
  int places;
  uint32_t last_id;
  LlPiece *pieces; /* by place: the cells in reading order, and then the reserves' */
  LlReserves reserves;
  LlReserve **reserve_at; /* by place: the one behind it, or that it is in; NULL on a board with none */
  LlDebt *debts;          /* working space, under LL_TAKING */
  /* By axis, the lines that have changed since gravity last began to act, and those that it is now looking
   * at. Each is one run of `stirred_words`. */
  uint64_t *stirred[LL_AXES], *settling[LL_AXES];
  int stirred_words;
} LlBoard;

size_t ll_board_bytes(int rows, int cols, const LlRules *rules, const LlReserves *reserves);

/* An empty board in a block of ll_board_bytes. */
LlBoard *ll_board_init(void *block, int rows, int cols, const LlRules *rules, const LlReserves *reserves);

/* Copies the position to a board of the same size and reserves, whose rules may differ. */
void ll_board_copy(LlBoard *to, const LlBoard *from);
LlBoard *ll_board_clone(LlArena *arena, const LlBoard *board);

/* Whether gravity is one direction over the whole board. */
bool ll_has_plain_gravity(const LlBoard *board);

/* Those of its rules and of the pieces that are on it now. */
LlFeatures ll_board_features(const LlBoard *board);

int ll_count_covered(const LlBoard *board);
int ll_count_kind(const LlBoard *board, int32_t kind);

/* Numbers the tiles and stones from 1, by place. */
void ll_board_renumber(LlBoard *board);

static inline int ll_rows(const LlBoard *board) { return board->occupancy.size[LL_ROWS]; }
static inline int ll_cols(const LlBoard *board) { return board->occupancy.size[LL_COLS]; }
static inline int ll_area(const LlBoard *board) { return ll_rows(board) * ll_cols(board); }
static inline bool ll_on_board(const LlBoard *board, LlCell cell) {
  return ll_inside(&board->occupancy, cell);
}

static inline int ll_index_of(const LlBoard *board, LlCell cell) {
  return (cell.row - 1) * ll_cols(board) + cell.col - 1;
}
static inline LlCell ll_cell_of(const LlBoard *board, int index) {
  return ll_cell(index / ll_cols(board) + 1, index % ll_cols(board) + 1);
}
static inline LlPiece *ll_piece(const LlBoard *board, LlCell cell) {
  return &board->pieces[ll_index_of(board, cell)];
}

static inline LlPiece ll_make_piece(int32_t kind, uint32_t id, int cover) {
  LlPiece piece;
  piece.kind = kind;
  piece.id = id & LL_MAX_ID;
  piece.cover = (uint32_t)cover & ((1U << LL_COVER_BITS) - 1);
  return piece;
}
static inline LlPiece ll_no_piece(void) { return ll_make_piece(LL_EMPTY, 0, LL_BARE); }

static inline bool ll_is_tile(LlPiece piece) { return piece.kind > 0; }
static inline bool ll_has_id(LlPiece piece) { return piece.kind > 0 || piece.kind == LL_STONE; }
static inline bool ll_can_pick(LlPiece piece) { return piece.kind > 0 && !piece.cover; }

/* NULL unless tiles wait behind this cell, or this is a place of such tiles. */
static inline LlReserve *ll_reserve_at(const LlBoard *board, LlCell place) {
  return board->reserve_at ? board->reserve_at[ll_index_of(board, place)] : NULL;
}

/* The cell that a place is, or is behind. */
static inline LlCell ll_home_of(const LlBoard *board, LlCell place) {
  return place.row > ll_rows(board) ? ll_reserve_at(board, place)->cell : place;
}

static inline bool ll_has_pile(const LlBoard *board, LlCell cell) {
  const LlReserve *reserve = ll_reserve_at(board, cell);
  return reserve && !reserve->is_queue && reserve->left > 0;
}

/* Whether gravity, a slide or a belt can move what stands on a cell. */
static inline bool ll_can_move(const LlBoard *board, LlCell cell) {
  LlPiece piece = *ll_piece(board, cell);
  return ll_has_id(piece) && !ll_cover_pins(&board->rules, piece.cover) && !ll_has_pile(board, cell);
}

static inline bool ll_takes_extra_tiles(const LlBoard *board) { return board->traits.rules & LL_TAKING; }

/* The number of a cell's line on a diagonal axis. */
static inline int ll_diagonal(const LlBoard *board, LlCell cell, int axis) {
  return cell.row + (axis == LL_RISING ? cell.col : ll_cols(board) - cell.col);
}

/* Whether a cell, which may be off the board, holds a tile that can be picked and matches `kind`. */
static inline bool ll_holds_match(const LlBoard *board, LlCell cell, int32_t kind) {
  return ll_on_board(board, cell) && ll_can_pick(*ll_piece(board, cell)) &&
         ll_kinds_match(&board->rules, kind, ll_piece(board, cell)->kind);
}

static inline void ll_stir(LlBoard *board, LlCell cell) {
  ll_set_bit(board->stirred[LL_ROWS], cell.row);
  ll_set_bit(board->stirred[LL_COLS], cell.col);
  for (int axis = LL_RISING; board->stirred[LL_RISING] && axis < LL_AXES; axis++)
    ll_set_bit(board->stirred[axis], ll_diagonal(board, cell, axis));
}

LL_ALWAYS_INLINE void ll_put(LlBoard *board, LlCell cell, LlPiece piece) {
  LlPiece *place = ll_piece(board, cell);
  board->tiles += ll_is_tile(piece) - ll_is_tile(*place);
  *place = piece;
  if (piece.kind == LL_EMPTY)
    ll_vacate(&board->occupancy, cell);
  else
    ll_occupy(&board->occupancy, cell);
  ll_stir(board, cell);
}

/* Two ll_puts in one: moves a piece to an empty cell. */
LL_ALWAYS_INLINE void ll_shift(LlBoard *board, LlCell from, LlCell to) {
  *ll_piece(board, to) = *ll_piece(board, from);
  *ll_piece(board, from) = ll_no_piece();
  ll_vacate(&board->occupancy, from);
  ll_occupy(&board->occupancy, to);
  ll_stir(board, from);
  ll_stir(board, to);
}

void ll_put_waiting(LlBoard *board, LlCell place, LlPiece piece);

static inline void ll_put_anywhere(LlBoard *board, LlCell place, LlPiece piece) {
  if (LL_LIKELY(place.row <= ll_rows(board)))
    ll_put(board, place, piece);
  else
    ll_put_waiting(board, place, piece);
}

/* The place of the tile that waits so far behind a cell, from 1; row 0 if there is none. */
LlCell ll_waiting_place(const LlBoard *board, LlCell cell, int depth);

/* Whether a path that the rules allow joins two distinct taken cells. */
LL_ALWAYS_INLINE bool ll_board_linked(const LlBoard *board, LlCell a, LlCell b) {
  if (board->traits.word_links)
    return ll_word_linked(&board->occupancy, a, b);
  return ll_linked(&board->occupancy, &board->link_rule, a, b);
}

#endif
