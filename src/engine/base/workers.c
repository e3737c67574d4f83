#include "engine/base/workers.h"

#include <setjmp.h>

#if defined(_MSC_VER) && !defined(LL_NO_THREADS)
#define LL_NO_THREADS
#endif
#ifndef LL_NO_THREADS
#include <pthread.h>
#endif

typedef struct {
  LlWorkers *workers;
  LlArena *arena;
  int index;
  jmp_buf *way_out; /* on the worker's stack: Win64 needs 16-byte alignment, and an arena gives 8 */
} Worker;

struct LlWorkers {
  LlHost host;
  LlJob *job;
  void *data;
  LlFailure failure;
  bool stopping, threaded;
  int64_t tickets;
#ifndef LL_NO_THREADS
  pthread_mutex_t lock;
#endif
};

static void set_workers_lock(LlWorkers *workers, bool locked) {
#ifndef LL_NO_THREADS
  if (workers->threaded)
    (locked ? pthread_mutex_lock : pthread_mutex_unlock)(&workers->lock);
#else
  (void)workers, (void)locked;
#endif
}

void ll_workers_stop(LlWorkers *workers) {
  set_workers_lock(workers, true);
  workers->stopping = true;
  set_workers_lock(workers, false);
}

bool ll_workers_stopping(LlWorkers *workers) {
  set_workers_lock(workers, true);
  bool stopping = workers->stopping;
  set_workers_lock(workers, false);
  return stopping;
}

int64_t ll_workers_ticket(LlWorkers *workers) {
  set_workers_lock(workers, true);
  int64_t ticket = workers->tickets++;
  set_workers_lock(workers, false);
  return ticket;
}

static void *allocate_for_worker(void *allocator, void *block, size_t old_size, size_t new_size) {
  LlWorkers *workers = (LlWorkers *)allocator;
  set_workers_lock(workers, true);
  block = workers->host.allocate(workers->host.allocator, block, old_size, new_size);
  set_workers_lock(workers, false);
  return block;
}

/* Only the caller's thread may ask the host, and it holds the lock because the host may allocate. */
static bool worker_interrupted(void *context) {
  Worker *worker = (Worker *)context;
  LlWorkers *workers = worker->workers;
  set_workers_lock(workers, true);
  if (worker->index == 0 && workers->host.interrupted && workers->host.interrupted(workers->host.context))
    workers->failure = LL_INTERRUPTED;
  bool failed = workers->failure != LL_NO_FAILURE;
  set_workers_lock(workers, false);
  return failed;
}

static void fail_worker(void *context, LlFailure failure) {
  Worker *worker = (Worker *)context;
  LlWorkers *workers = worker->workers;
  set_workers_lock(workers, true);
  if (workers->failure == LL_NO_FAILURE)
    workers->failure = failure;
  workers->stopping = true;
  set_workers_lock(workers, false);
  longjmp(*worker->way_out, 1);
}

static void *run_worker(void *context) {
  Worker *worker = (Worker *)context;
  LlWorkers *workers = worker->workers;
  LlHost host = {allocate_for_worker, workers, worker_interrupted, fail_worker, worker};
  worker->arena->host = host;
  jmp_buf way_out;
  worker->way_out = &way_out;
  if (setjmp(way_out) == 0)
    workers->job(workers, worker->index, workers->data);
  worker->arena->host = workers->host;
  return NULL;
}

static void run_workers(LlWorkers *workers, Worker *each, int count) {
#ifndef LL_NO_THREADS
  pthread_t threads[LL_MAX_THREADS];
  int started = 1;
  workers->threaded = count > 1 && pthread_mutex_init(&workers->lock, NULL) == 0;
  while (workers->threaded && started < count &&
         pthread_create(&threads[started], NULL, run_worker, &each[started]) == 0)
    started++;
  run_worker(&each[0]);
  while (--started > 0)
    pthread_join(threads[started], NULL);
  if (workers->threaded)
    pthread_mutex_destroy(&workers->lock);
#else
  (void)workers, (void)count;
  run_worker(&each[0]);
#endif
}

LlFailure ll_workers_run(LlArena *parent, LlArena *const *arenas, int count, LlJob *job, void *data) {
  uint64_t mark = ll_arena_mark(parent);
  LlWorkers *workers = LL_NEW_ZEROED(parent, LlWorkers, 1);
  Worker *each = LL_NEW(parent, Worker, count);
  workers->host = parent->host;
  workers->job = job;
  workers->data = data;
  for (int i = 0; i < count; i++) {
    each[i].workers = workers;
    each[i].arena = arenas[i];
    each[i].index = i;
  }
  run_workers(workers, each, count);
  LlFailure failure = workers->failure;
  ll_arena_rewind(parent, mark);
  return failure;
}
