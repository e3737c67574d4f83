/* Dealing in steps, so that a host can stop between any two. A step takes some tens of microseconds, or one
 * pass over a large board.
 *
 * A *task* is a struct that starts with an LlTask, and goes through *stages*. A stage gives the task's
 * outcome, or LL_UNFINISHED to be called again, or hands over with ll_go_to or ll_await. */
#ifndef LL_TASK_H
#define LL_TASK_H

#include "engine/goal.h"

typedef enum { LL_ARRANGED, LL_IMPOSSIBLE, LL_GAVE_UP, LL_UNFINISHED } LlOutcome;

typedef struct LlTask LlTask;
typedef LlOutcome LlStage(LlTask *task);

struct LlTask {
  LlArena *arena;
  uint64_t mark; /* from before the task's own memory */
  LlStage *stage;
  LlTask *awaited;
  LlOutcome answer; /* of the last task that it awaited */
};

#define LL_NEW_TASK(arena, Type, first) ((Type *)ll_task_new(arena, sizeof(Type), first))

/* The rest of its `bytes` are zero. */
LlTask *ll_task_new(LlArena *arena, size_t bytes, LlStage *first);

/* After its outcome, a task must not be stepped again. */
LlOutcome ll_task_step(LlTask *task);

static inline LlOutcome ll_go_to(LlTask *task, LlStage *stage) {
  task->stage = stage;
  return LL_UNFINISHED;
}

/* Runs another task to its end, frees all that it allocated, and goes to `then`. */
static inline LlOutcome ll_await(LlTask *task, LlTask *other, LlStage *then) {
  task->awaited = other;
  return ll_go_to(task, then);
}

/* The solver as a task: LL_ARRANGED if the board can be cleared, and LL_GAVE_UP if it cannot tell. It takes
 * what it spends from `nodes`. `solution` may be NULL; otherwise it must have room for every move. */
LlTask *ll_solving_task(LlArena *arena, const LlBoard *board, int64_t *nodes, LlMoves *solution);

#endif
