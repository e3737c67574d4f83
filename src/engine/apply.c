#include "engine/apply.h"

typedef struct {
  LlArena *arena;
  LlBoard *board;
  LlJournal *journal;
  int start; /* where this removal begins in the journal */
} Removal;

static void make_change(LlBoard *board, const LlChange *change) {
  ll_put(board, change->from, ll_no_piece());
  if (change->type != LL_REMOVED)
    ll_put(board, change->to, ll_piece_after(change));
}

void ll_redo_changes(LlBoard *board, const LlChange *changes, int count) {
  for (int i = 0; i < count; i++)
    make_change(board, &changes[i]);
}

void ll_undo_changes(LlBoard *board, const LlChange *changes, int count) {
  for (int i = count - 1; i >= 0; i--) {
    ll_put(board, changes[i].to, ll_no_piece());
    ll_put(board, changes[i].from, changes[i].piece);
  }
}

/* Growing may fail, so the board stands as it did before the removal while it happens. */
static void grow_journal(const Removal *removal) {
  LlJournal *journal = removal->journal;
  int made = journal->count - removal->start;
  if (made > 0)
    ll_undo_changes(removal->board, journal->items + removal->start, made);
  LL_RESERVE(removal->arena, LlChange, journal, journal->count + 1);
  ll_redo_changes(removal->board, journal->items + removal->start, made);
}

static void record_change(const Removal *removal, LlChangeType type, LlCell from, LlCell to) {
  LlJournal *journal = removal->journal;
  if (journal->count == journal->capacity)
    grow_journal(removal);
  LlPiece piece = *ll_piece(removal->board, from);
  int cover = type == LL_COVER_CHANGED ? ll_covers[piece.cover].after_neighbour : (int)piece.cover;
  LlChange change = ll_change(type, piece, from, to, cover);
  journal->items[journal->count++] = change;
  make_change(removal->board, &change);
}

/* The far end of the run goes first, so that each piece lands on an empty cell. */
static void push_run(const Removal *removal, LlMove slide) {
  int side = ll_slide_side(slide), axis = side / 2, step = ll_side_step(side);
  int line = ll_line(slide.first, axis), start = ll_along(slide.first, axis);
  int shift = ll_along(slide.second, axis) - start;
  for (int ahead = ll_push_room(removal->board, slide.first, side).run; ahead >= 0; ahead--) {
    int along = start + ahead * step;
    record_change(removal, LL_SLID, ll_cell_on(axis, line, along), ll_cell_on(axis, line, along + shift));
  }
}

static void wear_covers_around(const Removal *removal, LlCell cell) {
  for (int side = 0; side < LL_SIDES; side++) {
    LlCell next = ll_beside(cell, side);
    int cover = ll_on_board(removal->board, next) ? (int)ll_piece(removal->board, next)->cover : (int)LL_BARE;
    if (cover != LL_BARE && ll_covers[cover].after_neighbour != cover)
      record_change(removal, LL_COVER_CHANGED, next, next);
  }
}

/* Works up from the floor: the first piece beyond each gap drops into it, or is the next floor if it cannot
 * move. */
static void settle_line(const Removal *removal, const LlRegion *region, int line) {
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
    bool falls = ll_can_move(board, *ll_piece(board, from));
    if (falls)
      record_change(removal, LL_FELL, from, ll_cell_on(axis, line, gap));
    floor = falls ? gap : next;
  }
}

static void settle_region(const Removal *removal, const LlRegion *region) {
  const LlBoard *board = removal->board;
  int axis = region->side / 2;
  LlSpan lines = region->lines[axis];
  for (int word = lines.low >> 6; word <= lines.high >> 6; word++)
    for (uint64_t bits = board->settling[axis][word] | board->stirred[axis][word]; bits; bits &= bits - 1) {
      int line = word * LL_WORD_BITS + ll_lowest_bit(bits);
      if (line >= lines.low && line <= lines.high)
        settle_line(removal, region, line);
    }
}

/* A line that nothing has touched since gravity last began to act is at rest in every region. */
static void settle_board(const Removal *removal) {
  LlBoard *board = removal->board;
  for (int axis = 0; axis < 2; axis++)
    for (int word = 0; word < board->occupancy.words[!axis]; word++) {
      board->settling[axis][word] |= board->stirred[axis][word];
      board->stirred[axis][word] = 0;
    }
  for (int i = 0; i < board->rules.region_count; i++)
    settle_region(removal, &board->rules.regions[i]);
  for (int axis = 0; axis < 2; axis++)
    for (int word = 0; word < board->occupancy.words[!axis]; word++)
      board->settling[axis][word] = 0;
}

static void remove_cells(const Removal *removal, const LlCell *cells, int count) {
  const LlJournal *journal = removal->journal;
  int first = journal->count;
  for (int i = 0; i < count; i++)
    if (ll_on_board(removal->board, cells[i]) && ll_has_id(*ll_piece(removal->board, cells[i])))
      record_change(removal, LL_REMOVED, cells[i], cells[i]);
  for (int i = first, end = journal->count; i < end; i++)
    wear_covers_around(removal, journal->items[i].from);
  if (removal->board->rules.region_count > 0)
    settle_board(removal);
}

void ll_take_cells(LlArena *arena, LlBoard *board, const LlCell *cells, int count, LlJournal *journal) {
  Removal removal = {arena, board, journal, journal->count};
  remove_cells(&removal, cells, count);
}

void ll_apply_move(LlArena *arena, LlBoard *board, LlMove move, LlJournal *journal) {
  Removal removal = {arena, board, journal, journal->count};
  LlCell cells[] = {move.first, move.second};
  if (move.type != LL_LINK) {
    push_run(&removal, move);
    cells[0] = ll_slide_corner(move);
  }
  remove_cells(&removal, cells, 2);
}
