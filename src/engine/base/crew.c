#include "engine/base/crew.h"

#include <setjmp.h>

#if defined(_MSC_VER) && !defined(LL_NO_THREADS)
#define LL_NO_THREADS
#endif
#ifndef LL_NO_THREADS
#include <pthread.h>
#endif

typedef struct {
  LlCrew *crew;
  LlArena *arena;
  int index;
  jmp_buf *way_out; /* on the worker's stack: Win64 needs 16-byte alignment, and an arena gives 8 */
} Worker;

struct LlCrew {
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

static void set_crew_lock(LlCrew *crew, bool locked) {
#ifndef LL_NO_THREADS
  if (crew->threaded)
    (locked ? pthread_mutex_lock : pthread_mutex_unlock)(&crew->lock);
#else
  (void)crew, (void)locked;
#endif
}

void ll_crew_stop(LlCrew *crew) {
  set_crew_lock(crew, true);
  crew->stopping = true;
  set_crew_lock(crew, false);
}

bool ll_crew_stopping(LlCrew *crew) {
  set_crew_lock(crew, true);
  bool stopping = crew->stopping;
  set_crew_lock(crew, false);
  return stopping;
}

int64_t ll_crew_ticket(LlCrew *crew) {
  set_crew_lock(crew, true);
  int64_t ticket = crew->tickets++;
  set_crew_lock(crew, false);
  return ticket;
}

static void *allocate_for_worker(void *allocator, void *block, size_t old_size, size_t new_size) {
  LlCrew *crew = (LlCrew *)allocator;
  set_crew_lock(crew, true);
  block = crew->host.allocate(crew->host.allocator, block, old_size, new_size);
  set_crew_lock(crew, false);
  return block;
}

/* Only the caller's thread may ask the host, and it holds the lock because the host may allocate. */
static bool worker_interrupted(void *context) {
  Worker *worker = (Worker *)context;
  LlCrew *crew = worker->crew;
  set_crew_lock(crew, true);
  if (worker->index == 0 && crew->host.interrupted && crew->host.interrupted(crew->host.context))
    crew->failure = LL_INTERRUPTED;
  bool failed = crew->failure != LL_NO_FAILURE;
  set_crew_lock(crew, false);
  return failed;
}

static void fail_worker(void *context, LlFailure failure) {
  Worker *worker = (Worker *)context;
  LlCrew *crew = worker->crew;
  set_crew_lock(crew, true);
  if (crew->failure == LL_NO_FAILURE)
    crew->failure = failure;
  crew->stopping = true;
  set_crew_lock(crew, false);
  longjmp(*worker->way_out, 1);
}

static void *run_worker(void *context) {
  Worker *worker = (Worker *)context;
  LlCrew *crew = worker->crew;
  LlHost host = {allocate_for_worker, crew, worker_interrupted, fail_worker, worker};
  worker->arena->host = host;
  jmp_buf way_out;
  worker->way_out = &way_out;
  if (setjmp(way_out) == 0)
    crew->job(crew, worker->index, crew->data);
  worker->arena->host = crew->host;
  return NULL;
}

static void run_workers(LlCrew *crew, Worker *workers, int count) {
#ifndef LL_NO_THREADS
  pthread_t threads[LL_MAX_THREADS];
  int started = 1;
  crew->threaded = count > 1 && pthread_mutex_init(&crew->lock, NULL) == 0;
  while (crew->threaded && started < count &&
         pthread_create(&threads[started], NULL, run_worker, &workers[started]) == 0)
    started++;
  run_worker(&workers[0]);
  while (--started > 0)
    pthread_join(threads[started], NULL);
  if (crew->threaded)
    pthread_mutex_destroy(&crew->lock);
#else
  (void)crew, (void)count;
  run_worker(&workers[0]);
#endif
}

LlFailure ll_crew_run(LlArena *parent, LlArena *const *arenas, int workers, LlJob *job, void *data) {
  uint64_t mark = ll_arena_mark(parent);
  LlCrew *crew = LL_NEW_ZEROED(parent, LlCrew, 1);
  Worker *team = LL_NEW(parent, Worker, workers);
  crew->host = parent->host;
  crew->job = job;
  crew->data = data;
  for (int i = 0; i < workers; i++) {
    team[i].crew = crew;
    team[i].arena = arenas[i];
    team[i].index = i;
  }
  run_workers(crew, team, workers);
  LlFailure failure = crew->failure;
  ll_arena_rewind(parent, mark);
  return failure;
}
