#include "engine/solver/states/blockers.h"

enum { MOST_PAIRS = 1 << 14, MOST_WANTED_PAIRS = 64, SEALED = 1 << 20 };

struct LlBlockers {
  const LlPlay *play;
  int32_t *kinds;       /* by rank */
  uint64_t *lasting[2]; /* by axis and line: the cells that never open. NULL if paths are not counted */
  bool sealed;          /* too many of the goal's tiles are among those */
};

/* Whether a tile on the copy is linked to any partner, even one that has left it. */
static bool links_to_any(LlBoard *copy, const LlRoster *roster, int rank) {
  int group = roster->group_of[rank];
  bool linked = false;
  for (int other = roster->group_start[group]; !linked && other < roster->group_start[group + 1]; other++) {
    LlCell cell = roster->cells[other];
    if (other == rank || !ll_halves_match(roster->halves[rank], roster->halves[other]))
      continue;
    bool has_left = !ll_taken(&copy->occupancy, cell);
    ll_occupy(&copy->occupancy, cell);
    linked = ll_board_linked(copy, roster->cells[rank], cell);
    if (has_left)
      ll_vacate(&copy->occupancy, cell);
  }
  return linked;
}

/* The board without every tile that could leave if partners were never used up and covers did not count. What
 * stays can leave in no game. */
static LlBoard *without_free_tiles(const LlPlay *play) {
  LlBoard *copy = ll_board_clone(play->arena, play->board);
  for (int before = -1; before != copy->tiles;) {
    before = copy->tiles;
    for (int rank = 0; rank < play->roster.tiles; rank++)
      if (ll_taken(&copy->occupancy, play->roster.cells[rank]) && links_to_any(copy, &play->roster, rank))
        ll_put(copy, play->roster.cells[rank], ll_no_piece());
    ll_report_work(play->arena, 32 * ll_roster_pairs(&play->roster));
  }
  return copy;
}

/* The tiles on a line from one position up to another, without the second. */
static int blockers_along(const LlBlockers *blockers, int axis, int line, int from, int to) {
  uint64_t span =
      from < to ? ll_bits_below(to) & ~ll_bits_below(from) : ll_bits_above(to) & ~ll_bits_above(from);
  if (blockers->lasting[axis][line] & span)
    return SEALED;
  return ll_count_bits(blockers->play->board->occupancy.lines[axis][line] & span);
}

/* The fewest tiles on a bridge between two cells, with the first of them. */
static int fewest_on_bridge(const LlBlockers *blockers, LlCell a, LlCell b) {
  int fewest = SEALED;
  for (int axis = 0; axis < 2; axis++) {
    int first = ll_line(a, axis), second = ll_line(b, axis), start = ll_along(a, axis),
        end = ll_along(b, axis);
    for (int crossing = 0; first != second && crossing <= blockers->play->board->occupancy.size[!axis] + 1;
         crossing++)
      fewest = ll_min(fewest, blockers_along(blockers, axis, first, start, crossing) +
                                  blockers_along(blockers, !axis, crossing, first, second) +
                                  blockers_along(blockers, axis, second, crossing, end));
  }
  return fewest;
}

static bool leaves_within(const LlBlockers *blockers, int rank, int moves) {
  const LlRoster *roster = &blockers->play->roster;
  int group = roster->group_of[rank];
  for (int other = roster->group_start[group]; other < roster->group_start[group + 1]; other++)
    if (other != rank && ll_play_has(blockers->play, other) &&
        ll_halves_match(roster->halves[rank], roster->halves[other])) {
      int tiles = fewest_on_bridge(blockers, roster->cells[rank], roster->cells[other]) + 1;
      if (tiles < SEALED && (tiles + 1) / 2 <= moves)
        return true;
    }
  return false;
}

bool ll_blockers_rule_out(const LlBlockers *blockers, const LlGoal *goal) {
  const LlPlay *play = blockers->play;
  for (int i = 0; blockers->lasting[0] && i < goal->quota_count; i++) {
    int moves = ll_moves_for_quota(goal, &goal->quotas[i], play->board);
    int missing = goal->quotas[i].is_fuse && moves == LL_NO_MOVE_LIMIT ? 0 : goal->quotas[i].count;
    for (int rank = 0; missing > 0 && rank < play->roster.tiles; rank++)
      missing -= blockers->kinds[rank] == goal->quotas[i].kind && ll_play_has(play, rank) &&
                 leaves_within(blockers, rank, moves);
    if (missing > 0)
      return true;
  }
  return blockers->sealed;
}

static int64_t wanted_pairs(const LlBlockers *blockers, const LlGoal *goal) {
  const LlRoster *roster = &blockers->play->roster;
  int64_t pairs = 0;
  for (int i = 0; i < goal->quota_count && pairs <= MOST_WANTED_PAIRS; i++)
    for (int rank = 0; rank < roster->tiles; rank++)
      pairs += blockers->kinds[rank] == goal->quotas[i].kind
                   ? ll_group_size(roster, roster->group_of[rank]) - 1
                   : 0;
  return pairs;
}

LlBlockers *ll_blockers_new(const LlPlay *play, const LlGoal *goal) {
  if (goal->quota_count == 0 || ll_roster_pairs(&play->roster) > MOST_PAIRS)
    return NULL;
  const LlBoard *board = play->board, *lasting = without_free_tiles(play);
  LlBlockers *blockers = LL_NEW_ZEROED(play->arena, LlBlockers, 1);
  blockers->play = play;
  blockers->kinds = LL_NEW(play->arena, int32_t, play->roster.tiles);
  for (int rank = 0; rank < play->roster.tiles; rank++)
    blockers->kinds[rank] = ll_piece(board, play->roster.cells[rank])->kind;
  for (const LlQuota *quota = goal->quotas; quota < goal->quotas + goal->quota_count; quota++)
    blockers->sealed |=
        !quota->is_fuse &&
        ll_count_kind(board, quota->kind) - ll_count_kind(lasting, quota->kind) < quota->count;
  bool bridges = board->rules.turns <= LL_BRIDGE_TURNS && ll_fits_word(&board->occupancy);
  for (int axis = 0; axis < 2 && bridges && wanted_pairs(blockers, goal) <= MOST_WANTED_PAIRS; axis++)
    blockers->lasting[axis] = lasting->occupancy.lines[axis];
  return blockers;
}
