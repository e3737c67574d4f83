/* A counting argument, which searches are slow to find for themselves: no path and no tile leaves its area,
 * so each group must pair up within every area that walls close off.
 *
 *   A B # A B
 *
 * With a closed border that is unsolvable, since each side holds one A. With an open one the ring joins the
 * two sides into one area. */
#include "engine/areas.h"
#include "engine/roster.h"
#include "engine/solver/solver.h"

static bool has_obstacles(const LlBoard *board) {
  for (int i = 0; i < ll_area(board); i++)
    if (board->pieces[i].kind < 0)
      return true;
  return false;
}

/* By cell index, a number for the area of each tile. */
static int *label_areas(LlArena *arena, const LlBoard *board, const LlRoster *roster) {
  int *labels = LL_NEW(arena, int, ll_area(board));
  LlAreas areas = ll_areas(arena, board);
  for (int rank = 0, next = 0; rank < roster->tiles; rank++)
    for (ll_explore_area(&areas, ll_home_of(board, roster->cells[rank])); next < areas.reached; next++)
      if (ll_on_board(board, areas.cells[next]))
        labels[ll_index_of(board, areas.cells[next])] = rank;
  return labels;
}

static int label_at(const LlBoard *board, const int *labels, LlCell place) {
  return labels[ll_index_of(board, ll_home_of(board, place))];
}

/* An area needs an even number of a plain group, and as many of half 1 as of half 2 of a two-sided pair.
 * Either way its surplus ends at zero, which leaves the counts ready for the next group. */
static bool areas_pair_up(LlArena *arena, const LlBoard *board, const LlRoster *roster) {
  const int *labels = label_areas(arena, board, roster);
  int *surplus = LL_NEW_ZEROED(arena, int, roster->tiles);
  for (int group = 0; group < roster->groups; group++) {
    int first = roster->group_start[group], end = roster->group_start[group + 1];
    for (int rank = first; rank < end; rank++) {
      int *count = &surplus[label_at(board, labels, roster->cells[rank])], half = roster->halves[rank];
      *count = half == 0 ? !*count : *count + 2 * half - 3;
    }
    for (int rank = first; rank < end; rank++)
      if (surplus[label_at(board, labels, roster->cells[rank])] != 0)
        return false;
  }
  return true;
}

bool ll_has_unpaired_area(LlArena *arena, const LlBoard *board) {
  if (!ll_serves(LL_STILL_RULES | LL_RULE(GRAVITY) | LL_RULE(SLIDES), board->traits.rules) ||
      !has_obstacles(board))
    return false;
  uint64_t mark = ll_arena_mark(arena);
  LlRoster roster = ll_roster(arena, board);
  bool unpaired = !areas_pair_up(arena, board, &roster);
  ll_arena_rewind(arena, mark);
  return unpaired;
}

/* Two tiles of one pile are never in play together, so no pile may hold over half of a group. */
static bool piles_pair_up(LlArena *arena, const LlBoard *board, const LlRoster *roster) {
  int *counts = LL_NEW_ZEROED(arena, int, board->reserves.count);
  for (int group = 0; board->reserves.count > 0 && group < roster->groups; group++)
    for (int step = 1; step >= -1; step -= 2)
      for (int rank = roster->group_start[group]; rank < roster->group_start[group + 1]; rank++) {
        const LlReserve *reserve = ll_reserve_at(board, roster->cells[rank]);
        bool stays = reserve && !reserve->is_queue && reserve->left > 0;
        if (stays && 2 * (counts[reserve - board->reserves.items] += step) > ll_group_size(roster, group))
          return false;
      }
  return true;
}

/* A power that takes tiles can take an odd one. */
bool ll_might_clear(LlArena *arena, const LlBoard *board) {
  if (ll_takes_extra_tiles(board))
    return true;
  uint64_t mark = ll_arena_mark(arena);
  LlRoster roster = ll_roster(arena, board);
  bool pairs_up = ll_roster_pairs_up(&roster) && piles_pair_up(arena, board, &roster);
  ll_arena_rewind(arena, mark);
  return pairs_up && !ll_has_unpaired_area(arena, board);
}
