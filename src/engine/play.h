/* A private copy of a board to play on: list the moves, apply one, take it back. It serves every rule.
 *
 * Tiles go by their rank in the starting position, which is also their id on the copy, so a pair of ranks
 * names the same two tiles however they have moved. */
#ifndef LL_PLAY_H
#define LL_PLAY_H

#include "engine/apply.h"
#include "engine/roster.h"

enum { LL_MAX_MOVES = 1 << 22 };

/* A move, by ranks. */
typedef struct {
  int first, second;
  LlMoveType type;
} LlPair;

typedef struct {
  LlPair *items;
  int count, capacity;
} LlPairs;

typedef struct {
  int *items;
  int count, capacity;
} LlInts;

typedef struct {
  LlArena *arena;
  LlBoard *board;
  LlRoster roster; /* its cells follow the tiles; a tile that has left is in row 0 */
  LlJournal journal;
  LlInts move_starts; /* where each move that can be taken back begins in the journal */
  LlPairs moves;      /* from the last ll_play_list */
  LlInts candidates;
  const LlFlood *flood;
  struct LlOpenMoves *open_moves; /* NULL while it lists afresh */
  int listings;                   /* made afresh; -1 once it has tried to keep its moves */
} LlPlay;

LlPlay *ll_play_new(LlArena *arena, const LlBoard *board);

/* Makes the play keep its moves from one listing to the next, if it can, as it soon would by itself. */
void ll_play_keep_moves(LlPlay *play);

/* Gives a play the position of another, with no history. They must have begun on the same board, and both
 * have been told to keep their moves. */
void ll_play_copy(LlPlay *to, const LlPlay *from);

/* Fills `moves` in the documented order. Returns false, with only some listed, if there are over `limit`. */
bool ll_play_list(LlPlay *play, int limit);

/* Fills `moves` with the links of one tile, to partners of any rank. */
void ll_play_list_links(LlPlay *play, int rank);

void ll_play_apply(LlPlay *play, LlPair pair);
void ll_play_undo(LlPlay *play);

/* The changes of the last move that can be taken back. */
static inline LlJournal ll_play_last(const LlPlay *play) {
  int start = play->move_starts.items[play->move_starts.count - 1], count = play->journal.count - start;
  LlJournal last = {play->journal.items + start, count, count};
  return last;
}

/* Drops the history, to save memory when no move will be taken back. */
static inline void ll_play_forget(LlPlay *play) { play->journal.count = play->move_starts.count = 0; }

static inline bool ll_play_has(const LlPlay *play, int rank) { return play->roster.cells[rank].row != 0; }
static inline int ll_play_rank_at(const LlPlay *play, LlCell cell) {
  return (int)ll_piece(play->board, cell)->id;
}

static inline LlPair ll_make_pair(int first, int second, LlMoveType type) {
  LlPair pair = {first, second, type};
  return pair;
}

static inline LlMove ll_play_move(const LlPlay *play, LlPair pair) {
  return ll_make_move(play->roster.cells[pair.first], play->roster.cells[pair.second], pair.type);
}

static inline void ll_push_int(LlArena *arena, LlInts *list, int value) {
  LL_RESERVE(arena, int, list, list->count + 1);
  list->items[list->count++] = value;
}

static inline void ll_push_pair(LlArena *arena, LlPairs *list, LlPair pair) {
  LL_RESERVE(arena, LlPair, list, list->count + 1);
  list->items[list->count++] = pair;
}

#endif
