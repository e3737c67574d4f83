/* Budgets and threads, which are the same for every method.
 *
 * Each thread runs a whole search of its own, with its own seed and its own share of the memory, and the
 * first verdict stops them all. They share nothing else, so threads find a solution sooner but do not speed
 * up a proof. */
#include "engine/apply.h"
#include "engine/base/clock.h"
#include "engine/base/workers.h"
#include "engine/solver/method.h"

/* Work is counted in nodes times tiles, since a node costs about one look at each tile. A thread polls the
 * clock and the other threads after each WORK_BETWEEN_LOOKS. Paths of more than two turns need a flood, which
 * makes a node FLOOD_COST times as dear. */
enum { WORK_BETWEEN_LOOKS = 1 << 13, FEWEST_TILES_COUNTED = 128, FLOOD_COST = 4 };
#define DEFAULT_WORK INT64_C(500000000)

typedef struct {
  LlMethod method; /* its state is NULL until the first run */
  LlVerdict verdict;
  int64_t nodes, nodes_allowed;
} Searcher;

struct LlSearch {
  LlArena *arena;
  const LlBoard *board;
  LlGoal goal;
  int threads;
  Searcher *searchers;
  LlArena **arenas; /* by thread, each with its cap */
  LlVerdict verdict;
  bool exhausted;  /* a thread has outgrown its memory */
  double deadline; /* of this run; negative for none */
  LlMoves solution;
};

static int tiles_counted(const LlBoard *board) { return ll_max(board->tiles, FEWEST_TILES_COUNTED); }

int64_t ll_default_nodes(const LlBoard *board) {
  return DEFAULT_WORK / tiles_counted(board) / (board->rules.turns > LL_BRIDGE_TURNS ? FLOOD_COST : 1);
}

static LlVerdict verdict_by_counting(LlArena *arena, const LlBoard *board, const LlGoal *goal) {
  if (ll_standing(goal, board) == LL_WON)
    return LL_SOLVABLE;
  bool hopeless = ll_goal_is_out_of_reach(goal, board) ||
                  ((goal->clear || ll_only_clearing_wins(goal, board)) && !ll_might_clear(arena, board));
  return hopeless ? LL_UNSOLVABLE : LL_UNKNOWN;
}

LlSearch *ll_search_new(LlArena *arena, const LlBoard *board, const LlGoal *goal, int threads, size_t bytes) {
  LlSearch *search = LL_NEW_ZEROED(arena, LlSearch, 1);
  search->arena = arena;
  search->board = ll_board_clone(arena, board);
  search->goal = ll_goal_copy(arena, goal);
  search->threads = threads;
  search->searchers = LL_NEW_ZEROED(arena, Searcher, threads);
  search->arenas = LL_NEW(arena, LlArena *, threads);
  for (int i = 0; i < threads; i++)
    search->arenas[i] = ll_arena_child(arena, bytes / (size_t)threads);
  search->verdict = verdict_by_counting(arena, search->board, goal);
  return search;
}

static void search_on_thread(LlWorkers *workers, int worker, void *data) {
  const LlSearch *search = (const LlSearch *)data;
  Searcher *searcher = &search->searchers[worker];
  int tiles = tiles_counted(search->board);
  if (!searcher->method.state)
    searcher->method =
        ll_choose_method(search->arenas[worker], search->board, &search->goal, (uint64_t)worker);
  while (searcher->nodes < searcher->nodes_allowed && !ll_workers_stopping(workers)) {
    int64_t slice = searcher->nodes_allowed - searcher->nodes, most = 1 + WORK_BETWEEN_LOOKS / tiles;
    int64_t left = slice = slice < most ? slice : most;
    searcher->verdict = searcher->method.advance(searcher->method.state, &left);
    searcher->nodes += slice - left;
    if (searcher->verdict != LL_UNKNOWN || (search->deadline >= 0 && ll_clock_seconds() >= search->deadline))
      ll_workers_stop(workers);
    else
      ll_report_work(search->arenas[worker], (slice - left) * tiles);
  }
  if (worker == 0) /* Only this thread can notice an interruption, so no other may outlast it. */
    ll_workers_stop(workers);
}

/* A game takes no move after its win. */
static void end_at_win(LlSearch *search) {
  uint64_t mark = ll_arena_mark(search->arena);
  LlBoard *board = ll_board_clone(search->arena, search->board);
  LlGoal goal = ll_goal_copy(search->arena, &search->goal);
  LlMoves *moves = &search->solution;
  LlJournal journal = {NULL, 0, 0};
  for (moves->count = 0; ll_standing(&goal, board) != LL_WON; moves->count++, journal.count = 0) {
    ll_apply_move(search->arena, board, moves->items[moves->count], &journal);
    ll_goal_step(&goal, &journal, 1);
  }
  ll_arena_rewind(search->arena, mark);
}

static void collect_verdict(LlSearch *search) {
  for (int i = 0; i < search->threads && search->verdict == LL_UNKNOWN; i++) {
    const Searcher *searcher = &search->searchers[i];
    if (searcher->verdict == LL_SOLVABLE) {
      LL_RESERVE(search->arena, LlMove, &search->solution, search->board->tiles / 2);
      searcher->method.solution(searcher->method.state, &search->solution);
      if (!ll_only_clearing_wins(&search->goal, search->board))
        end_at_win(search);
    }
    search->verdict = searcher->verdict;
  }
}

LlVerdict ll_search_run(LlSearch *search, LlBudget budget) {
  if (search->verdict != LL_UNKNOWN || search->exhausted)
    return search->verdict;
  search->deadline = budget.seconds < 0 ? -1 : ll_clock_seconds() + budget.seconds;
  for (int i = 0; i < search->threads; i++)
    search->searchers[i].nodes_allowed =
        search->searchers[i].nodes + budget.nodes / search->threads + (i < budget.nodes % search->threads);
  LlFailure failure =
      ll_workers_run(search->arena, search->arenas, search->threads, search_on_thread, search);
  search->exhausted = failure == LL_OVER_CAP || failure == LL_TOO_MANY_MOVES;
  if (failure != LL_NO_FAILURE && !search->exhausted)
    ll_fail(search->arena, failure);
  collect_verdict(search);
  /* A finished search gives its memory back at once, since its owner may keep it for long. */
  for (int i = 0; i < search->threads && (search->exhausted || search->verdict != LL_UNKNOWN); i++)
    ll_arena_rewind(search->arenas[i], 0);
  return search->verdict;
}

int64_t ll_search_nodes(const LlSearch *search) {
  int64_t nodes = 0;
  for (int i = 0; i < search->threads; i++)
    nodes += search->searchers[i].nodes;
  return nodes;
}

size_t ll_search_bytes(const LlSearch *search) {
  size_t bytes = 0;
  for (int i = 0; i < search->threads; i++)
    bytes += search->arenas[i]->used;
  return bytes;
}

bool ll_search_exhausted(const LlSearch *search) { return search->exhausted; }
const LlMoves *ll_search_solution(const LlSearch *search) { return &search->solution; }
