/* The middle of any bridge lies in a run of free cells, and any two tiles that can be seen from one run are
 * linked. So instead of testing pairs, look from each run for two tiles that match. */
#include "engine/find_move.h"

#include "engine/play.h"

/* A tile that can be seen; `group` is 0 if what stands there cannot be picked. */
typedef struct {
  LlCell cell;
  int32_t group, half;
} Sight;

/* What is seen both ways along one crossing line, from any free cell before `valid_until`. */
typedef struct {
  Sight ends[2];
  int valid_until;
} Crossing;

/* An entry of a hash set that is emptied by moving on to the next run. */
typedef struct {
  Sight sight;
  int run;
} Sighting;

typedef struct {
  const LlBoard *board;
  Crossing *crossings;
  Sighting *seen;
  int seen_bits, run;
  LlMove *move;
} Lookout;

static bool find_touching(const LlBoard *board, LlMove *move) {
  const LlPiece *piece = board->pieces;
  for (int row = 1; row <= ll_rows(board); row++)
    for (int col = 1; col <= ll_cols(board); col++, piece++)
      for (int side = 1; ll_can_pick(*piece) && side < LL_SIDES; side += 2)
        if (ll_holds_match(board, ll_beside(ll_cell(row, col), side), piece->kind)) {
          *move = ll_make_move(ll_cell(row, col), ll_beside(ll_cell(row, col), side), LL_LINK);
          return true;
        }
  return false;
}

static Sight sight_of(const LlBoard *board, LlCell cell) {
  Sight sight = {cell, 0, 0};
  if (ll_on_board(board, cell) && ll_can_pick(*ll_piece(board, cell))) {
    LlMatch match = ll_match_of(&board->rules, ll_piece(board, cell)->kind);
    sight.group = match.group;
    sight.half = match.half;
  }
  return sight;
}

/* Adds a tile to those seen from this run, unless it makes a move with one of them. */
LL_ALWAYS_INLINE bool completes_move(Lookout *lookout, Sight sight) {
  if (sight.group == 0)
    return false;
  uint32_t mask = (1U << lookout->seen_bits) - 1;
  uint32_t slot = (uint32_t)sight.group * 0x9e3779b1U >> (32 - lookout->seen_bits);
  while (lookout->seen[slot].run == lookout->run && lookout->seen[slot].sight.group != sight.group)
    slot = (slot + 1) & mask;
  Sighting *entry = &lookout->seen[slot];
  if (entry->run == lookout->run && ll_halves_match(entry->sight.half, sight.half)) {
    *lookout->move = ll_link_in_order(entry->sight.cell, sight.cell);
    return true;
  }
  entry->sight = sight;
  entry->run = lookout->run;
  return false;
}

static void look_across(const LlBoard *board, LlCell from, int axis, Crossing *crossing) {
  for (int end = 0; end < 2; end++)
    crossing->ends[end] = sight_of(board, ll_first_seen(&board->occupancy, from, 2 * axis + end));
  crossing->valid_until = ll_along(crossing->ends[1].cell, axis);
}

static bool look_from_run(Lookout *lookout, LlRun run) {
  lookout->run++;
  for (int end = 0; end < 2; end++)
    if (completes_move(lookout, sight_of(lookout->board, ll_run_end(run, end))))
      return true;
  for (int along = run.span.low; along <= run.span.high; along++) {
    Crossing *crossing = &lookout->crossings[along];
    if (run.line >= crossing->valid_until)
      look_across(lookout->board, ll_cell_on(run.axis, run.line, along), !run.axis, crossing);
    if (completes_move(lookout, crossing->ends[0]) || completes_move(lookout, crossing->ends[1]))
      return true;
  }
  return false;
}

static bool look_along_line(Lookout *lookout, int axis, int line) {
  const LlOccupancy *occupancy = &lookout->board->occupancy;
  int last = occupancy->size[!axis] + 1;
  int low = ll_taken(occupancy, ll_cell_on(axis, line, 0)) ? ll_scan(occupancy, axis, line, 0, 1, false) : 0;
  while (low <= last) {
    LlRun run = {axis, line, {low, ll_scan(occupancy, axis, line, low, 1, true) - 1}};
    if (look_from_run(lookout, run))
      return true;
    low = ll_scan(occupancy, axis, line, run.span.high, 1, false);
  }
  return false;
}

static bool find_bridged(LlArena *arena, const LlBoard *board, int axis, LlMove *move) {
  int length = board->occupancy.size[!axis] + 2, seen_bits = ll_highest_bit((uint64_t)length) + 4;
  Lookout lookout = {board, NULL, NULL, seen_bits, 0, move};
  lookout.crossings = LL_NEW_ZEROED(arena, Crossing, length);
  lookout.seen = LL_NEW_ZEROED(arena, Sighting, (size_t)1 << seen_bits);
  for (int line = 0; line <= board->occupancy.size[axis] + 1; line++)
    if (look_along_line(&lookout, axis, line))
      return true;
  return false;
}

static bool find_by_listing(LlArena *arena, const LlBoard *board, LlMove *move) {
  LlPlay *play = ll_play_new(arena, board);
  ll_play_list(play, 0);
  if (play->moves.count > 0)
    *move = ll_play_move(play, play->moves.items[0]);
  return play->moves.count > 0;
}

static bool find_by_looking(LlArena *arena, const LlBoard *board, LlMove *move) {
  bool found = board->rules.neighbours && find_touching(board, move);
  for (int axis = 0; axis < 2 && board->rules.turns >= LL_BRIDGE_TURNS; axis++)
    found = found || find_bridged(arena, board, axis, move);
  return found;
}

bool ll_find_move(LlArena *arena, const LlBoard *board, LlMove *move) {
  /* Looking misses no move under the first, and finds only legal ones under the second. */
  const LlFeatures complete = LL_RULE(BORDER) | LL_RULE(NEIGHBOURS) | LL_MATCH_RULES | LL_AFTERMATH;
  const LlFeatures sound = complete | LL_RULE(TURNS) | LL_RULE(SLIDES);
  uint64_t mark = ll_arena_mark(arena);
  bool found = ll_serves(sound, board->traits.rules) && find_by_looking(arena, board, move);
  if (!found && !ll_serves(complete, board->traits.rules))
    found = find_by_listing(arena, board, move);
  ll_arena_rewind(arena, mark);
  return found;
}
