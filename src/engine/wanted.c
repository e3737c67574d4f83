#include "engine/wanted.h"

/* With more tiles of a kind or a larger board, only the kind's own tiles are wanted. */
enum { MOST_PAIRED = 8, MOST_CELLS = 1024, NO_WAY = 1 << 20 };

/* A path of two turns, which may pass through tiles. */
typedef struct {
  LlCell corners[4];
  int tiles; /* on it, without the last */
} Way;

static LlCell step_towards(LlCell from, LlCell to) {
  return ll_cell(from.row + (to.row > from.row) - (to.row < from.row),
                 from.col + (to.col > from.col) - (to.col < from.col));
}

/* Counts the way's tiles, and stops at `most`. */
static void measure_way(const LlBoard *board, Way *way, int most) {
  for (int leg = 0; leg < 3; leg++)
    for (LlCell cell = way->corners[leg]; way->tiles < most && !ll_same_cell(cell, way->corners[leg + 1]);
         cell = step_towards(cell, way->corners[leg + 1]))
      if (ll_taken(&board->occupancy, cell))
        way->tiles += ll_on_board(board, cell) && ll_is_tile(*ll_piece(board, cell)) ? 1 : NO_WAY;
}

static void improve_way(const LlBoard *board, LlCell a, LlCell b, Way *best) {
  for (int axis = 0; axis < 2; axis++)
    for (int crossing = 0;
         ll_line(a, axis) != ll_line(b, axis) && crossing <= board->occupancy.size[!axis] + 1; crossing++) {
      Way way = {
          {a, ll_cell_on(axis, ll_line(a, axis), crossing), ll_cell_on(axis, ll_line(b, axis), crossing), b},
          0};
      measure_way(board, &way, best->tiles);
      if (way.tiles < best->tiles)
        *best = way;
    }
}

/* Adds the tiles in the way of the easiest pair among `own`, and takes that pair out. */
static bool want_easiest_pair(LlArena *arena, const LlBoard *board, LlCell *own, int count, LlCells *wanted) {
  Way best = {{{0, 0}, {0, 0}, {0, 0}, {0, 0}}, NO_WAY};
  for (int i = 0; i < count; i++)
    for (int k = i + 1; own[i].row > 0 && k < count; k++)
      if (own[k].row > 0)
        improve_way(board, own[i], own[k], &best);
  for (int i = 0; i < count; i++)
    if (ll_same_cell(own[i], best.corners[0]) || ll_same_cell(own[i], best.corners[3]))
      own[i].row = 0;
  for (int leg = 0; leg < 3; leg++)
    for (LlCell cell = best.corners[leg]; !ll_same_cell(cell, best.corners[leg + 1]);
         cell = step_towards(cell, best.corners[leg + 1]))
      if (ll_taken(&board->occupancy, cell))
        ll_add_cell(arena, wanted, cell);
  if (best.tiles < NO_WAY)
    ll_add_cell(arena, wanted, best.corners[3]);
  return best.tiles < NO_WAY;
}

static void want_for_quota(LlArena *arena, const LlBoard *board, LlQuota quota, LlCells *wanted) {
  int first = wanted->count;
  for (int i = 0; i < ll_area(board); i++)
    if (board->pieces[i].kind == quota.kind)
      ll_add_cell(arena, wanted, ll_cell_of(board, i));
  int count = wanted->count - first;
  if (count > MOST_PAIRED || ll_area(board) > MOST_CELLS ||
      !ll_kinds_match(&board->rules, quota.kind, quota.kind))
    return;
  LlCell own[MOST_PAIRED];
  for (int i = 0; i < count; i++)
    own[i] = wanted->items[first + i];
  wanted->count = first;
  while (quota.count > 0 && want_easiest_pair(arena, board, own, count, wanted))
    quota.count -= 2;
  for (int i = 0; quota.count > 0 && i < count; i++)
    if (own[i].row > 0)
      ll_add_cell(arena, wanted, own[i]);
}

/* The way to a waiting tile is through its cell. */
static void want_waiting(LlArena *arena, const LlBoard *board, int32_t kind, LlCells *wanted) {
  for (int i = ll_area(board); i < board->places; i++)
    if (board->pieces[i].kind == kind)
      ll_add_cell(arena, wanted, board->reserve_at[i]->cell);
}

/* Quotas may come in any order, which changes only the order of the cells. */
void ll_find_wanted(LlArena *arena, const LlGoal *goal, const LlBoard *board, LlCells *wanted) {
  wanted->count = 0;
  for (int i = 0; i < goal->quota_count; i++)
    if (goal->quotas[i].count > 0) {
      want_for_quota(arena, board, goal->quotas[i], wanted);
      want_waiting(arena, board, goal->quotas[i].kind, wanted);
    }
  ll_report_work(arena, (int64_t)goal->quota_count * ll_area(board));
}

int ll_distance_to_wanted(LlMove move, const LlCells *wanted) {
  int first = 2 * LL_MAX_SIDE, second = first;
  for (int i = 0; i < wanted->count; i++) {
    first = ll_min(first, ll_cells_apart(move.first, wanted->items[i]));
    second = ll_min(second, ll_cells_apart(move.second, wanted->items[i]));
  }
  return wanted->count > 0 ? ll_min(first, second) * 2 + (first + second) / 2 : 0;
}
