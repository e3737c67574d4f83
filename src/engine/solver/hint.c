#include "engine/solver/hint.h"

#include "engine/apply.h"
#include "engine/find_move.h"

static bool keeps_order(const LlBoard *board) {
  return board->traits.tiles_move || board->reserves.count > 0;
}

static bool already_played(const LlBoard *board, LlMove move) {
  return !ll_taken(&board->occupancy, move.first) && !ll_taken(&board->occupancy, move.second);
}

/* Plays on the copy as far as the moves are legal, and takes them back unless they clear it. */
static bool replay_rest(LlArena *arena, LlBoard *copy, const LlMoves *solution, int first, LlMoves *rest) {
  LlJournal journal = {NULL, 0, 0};
  rest->count = 0;
  for (int i = first; i < solution->count; i++) {
    LlMove move = solution->items[i];
    if (!keeps_order(copy) && already_played(copy, move))
      continue;
    if (!ll_is_legal(copy, move))
      break;
    int before = journal.count = ll_takes_extra_tiles(copy) ? journal.count : 0;
    ll_apply_move(arena, copy, move, &journal);
    ll_report_work(arena, 8 * (int64_t)(journal.count - before));
    rest->items[rest->count++] = move;
  }
  bool cleared = copy->tiles == 0;
  ll_undo_changes(copy, journal.items, journal.count);
  return cleared;
}

/* The tiles that are left tell how far the board has come, unless powers take some: then each later move is
 * tried as the first. */
LlMoves ll_rest_of_solution(LlArena *arena, const LlBoard *board, const LlMoves *solution) {
  LlMoves rest = {NULL, board->tiles > 0 ? -1 : 0, 0};
  if (solution->count <= 0 || board->tiles == 0)
    return rest;
  LlBoard *copy = ll_board_clone(arena, board);
  LL_RESERVE(arena, LlMove, &rest, solution->count);
  int first = keeps_order(board) ? ll_max(0, solution->count - board->tiles / 2) : 0;
  for (int last = ll_takes_extra_tiles(board) ? solution->count - 1 : first; first <= last; first++)
    if (replay_rest(arena, copy, solution, first, &rest))
      return rest;
  rest.count = -1;
  return rest;
}

LlHint ll_hint(LlArena *arena, const LlBoard *board, const LlMoves *remembered,
               const LlHintOptions *options) {
  LlHint hint = {false, {{0, 0}, {0, 0}, LL_LINK}, NULL, {NULL, 0, 0}};
  hint.found = board->tiles > 0 && ll_find_move(arena, board, &hint.move);
  if (!hint.found)
    hint.note = board->tiles > 0 ? "stuck" : "cleared";
  if (!hint.found || !options->safe)
    return hint;

  LlMoves way = ll_rest_of_solution(arena, board, remembered);
  if (way.count <= 0) {
    LlGoal goal = ll_clearing();
    LlSearch *search = ll_search_new(arena, board, &goal, options->threads, options->bytes);
    hint.found = ll_search_run(search, options->budget) != LL_UNSOLVABLE;
    way = hint.solution = *ll_search_solution(search);
  }
  if (way.count > 0)
    hint.move = way.items[0];
  hint.note = way.count > 0 ? "safe" : hint.found ? "unproven" : "unsolvable";
  return hint;
}
