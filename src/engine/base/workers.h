/* Runs one job on several threads, each with an arena of its own. The caller's thread is worker 0.
 *
 * A host's allocator need not be thread-safe: the workers call it under a lock. A failure stops them all
 * and is returned once every thread has ended. A thread that cannot be started is left out, so a job must not
 * count on any worker but the first. With LL_NO_THREADS there is only the first. */
#ifndef LL_WORKERS_H
#define LL_WORKERS_H

#include "engine/base/arena.h"

enum { LL_MAX_THREADS = 64 };

typedef struct LlWorkers LlWorkers;
typedef void LlJob(LlWorkers *workers, int worker, void *data);

LlFailure ll_workers_run(LlArena *parent, LlArena *const *arenas, int count, LlJob *job, void *data);

/* Asks the workers to finish at their next look at ll_workers_stopping. */
void ll_workers_stop(LlWorkers *workers);
bool ll_workers_stopping(LlWorkers *workers);

/* 0, 1, 2, ... across all workers, for sharing out work. */
int64_t ll_workers_ticket(LlWorkers *workers);

#endif
