/* One removal in progress, and the steps that apply.c puts in order. */
#ifndef LL_REMOVAL_H
#define LL_REMOVAL_H

#include "engine/journal.h"

typedef struct {
  LlArena *arena;
  LlBoard *board;
  LlJournal *journal;
  int start; /* where this removal begins in the journal */
} LlRemoval;

/* Makes room for so many more changes. */
void ll_grow_journal(const LlRemoval *removal, int more);

/* Makes a change. For a removal, `cover` is the cause. */
LL_ALWAYS_INLINE void ll_record(const LlRemoval *removal, LlChangeType type, LlCell from, LlCell to,
                                int cover) {
  LlJournal *journal = removal->journal;
  if (journal->count == journal->capacity)
    ll_grow_journal(removal, 1);
  LlChange *change = &journal->items[journal->count++];
  ll_write_change(change, type, *ll_piece(removal->board, from), from, to, cover);
  ll_make_change(removal->board, change);
  if (from.row > ll_rows(removal->board))
    change->waiting = (uint16_t)ll_reserve_at(removal->board, from)->left;
}

static inline void ll_record_move(const LlRemoval *removal, LlChangeType type, LlCell from, LlCell to) {
  ll_record(removal, type, from, to, ll_piece(removal->board, from)->cover);
}

/* The commonest change of all. Both cells are on the board, and `to` is empty. */
LL_ALWAYS_INLINE void ll_record_fall(const LlRemoval *removal, LlCell from, LlCell to) {
  LlJournal *journal = removal->journal;
  if (journal->count == journal->capacity)
    ll_grow_journal(removal, 1);
  LlPiece piece = *ll_piece(removal->board, from);
  ll_write_change(&journal->items[journal->count++], LL_FELL, piece, from, to, piece.cover);
  ll_shift(removal->board, from, to);
}

static inline void ll_record_removal(const LlRemoval *removal, LlCell place, LlCause cause) {
  ll_record(removal, LL_REMOVED, place, place, (int)cause);
}

/* Sets off the powers of the two tiles whose removals end the journal. */
void ll_use_powers(const LlRemoval *removal);

void ll_turn_belts(const LlRemoval *removal);

/* Lets each region of gravity act once. */
void ll_settle(const LlRemoval *removal);

#endif
