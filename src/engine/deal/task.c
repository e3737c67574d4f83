#include "engine/deal/task.h"

#include "engine/solver/solver.h"

/* In nodes times tiles, since a node costs about one look at each tile. */
enum { SOLVING_STEP = 1 << 13, SMALL_BOARD_TILES = 128 };

LlTask *ll_task_new(LlArena *arena, size_t bytes, LlStage *first) {
  uint64_t mark = ll_arena_mark(arena);
  LlTask *task = (LlTask *)ll_allocate_zeroed(arena, 1, bytes);
  task->arena = arena;
  task->mark = mark;
  task->stage = first;
  return task;
}

LlOutcome ll_task_step(LlTask *task) {
  if (task->awaited) {
    task->answer = ll_task_step(task->awaited);
    if (task->answer == LL_UNFINISHED)
      return LL_UNFINISHED;
    ll_arena_rewind(task->arena, task->awaited->mark);
    task->awaited = NULL;
  }
  return task->stage(task);
}

typedef struct {
  LlTask task;
  LlSearch *search;
  int tiles;
  int64_t *nodes;
  LlMoves *solution;
} Solving;

static LlOutcome solve_further(LlTask *task) {
  Solving *self = (Solving *)task;
  int64_t left = *self->nodes - ll_search_nodes(self->search), most = 1 + SOLVING_STEP / self->tiles;
  LlBudget budget = {left < 0 ? 0 : left < most ? left : most, -1};
  LlVerdict verdict = ll_search_run(self->search, budget);
  ll_report_work(task->arena, SOLVING_STEP);
  int64_t spent = ll_search_nodes(self->search);
  if (verdict == LL_UNKNOWN && spent < *self->nodes && !ll_search_exhausted(self->search))
    return LL_UNFINISHED;
  *self->nodes -= spent;
  if (verdict != LL_SOLVABLE)
    return verdict == LL_UNSOLVABLE ? LL_IMPOSSIBLE : LL_GAVE_UP;
  const LlMoves *found = ll_search_solution(self->search);
  if (self->solution)
    for (self->solution->count = 0; self->solution->count < found->count; self->solution->count++)
      self->solution->items[self->solution->count] = found->items[self->solution->count];
  return LL_ARRANGED;
}

LlTask *ll_solving_task(LlArena *arena, const LlBoard *board, int64_t *nodes, LlMoves *solution) {
  Solving *self = LL_NEW_TASK(arena, Solving, solve_further);
  LlGoal goal = ll_clearing();
  self->search = ll_search_new(arena, board, &goal, 1, LL_DEFAULT_SEARCH_BYTES);
  self->tiles = ll_max(board->tiles, SMALL_BOARD_TILES);
  self->nodes = nodes;
  self->solution = solution;
  return &self->task;
}
