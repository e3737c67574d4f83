#include "engine/solver/pairing/clauses.h"

#include <string.h>

enum { HEADER_INTS = sizeof(LlClause) / sizeof(int), MAX_GLUE = 63 };

static void forget_watchers(const LlClauses *clauses) {
  for (int literal = 0; literal < clauses->literals; literal++)
    clauses->first_watcher[literal] = LL_NO_CLAUSE;
}

void ll_clauses_init(LlClauses *clauses, LlArena *arena, int variables) {
  LlClauses empty = {arena, {NULL, 0, 0}, LL_NEW(arena, int, 2 * (size_t)variables), 2 * variables, 0};
  *clauses = empty;
  forget_watchers(clauses);
}

/* Takes in the clause that has been written just past the end of the pool. */
static int admit_clause(LlClauses *clauses) {
  int at = clauses->pool.count;
  clauses->pool.count += HEADER_INTS + ll_clause(clauses, at)->size;
  clauses->count++;
  ll_watch(clauses, at, 0);
  ll_watch(clauses, at, 1);
  return at;
}

int ll_add_clause(LlClauses *clauses, const int *literals, int size, int glue) {
  LL_RESERVE(clauses->arena, int, &clauses->pool, clauses->pool.count + HEADER_INTS + size);
  LlClause *clause = ll_clause(clauses, clauses->pool.count);
  clause->size = size;
  clause->glue = ll_min(glue, MAX_GLUE);
  memcpy(ll_literals(clause), literals, (size_t)size * sizeof(int));
  return admit_clause(clauses);
}

void ll_reduce_clauses(LlClauses *clauses) {
  int with_glue[MAX_GLUE + 1] = {0}, end = clauses->pool.count, to_drop = clauses->count / 2,
                           worst_kept = MAX_GLUE;
  for (int at = 0; at < end; at += HEADER_INTS + ll_clause(clauses, at)->size)
    with_glue[ll_clause(clauses, at)->glue]++;
  while (worst_kept > 0 && with_glue[worst_kept] <= to_drop)
    to_drop -= with_glue[worst_kept--];
  forget_watchers(clauses);
  clauses->pool.count = clauses->count = 0;
  for (int at = 0, ints; at < end; at += ints) {
    const LlClause *clause = ll_clause(clauses, at);
    ints = HEADER_INTS + clause->size;
    if (clause->glue > worst_kept || (clause->glue == worst_kept && to_drop-- > 0))
      continue;
    memmove(clauses->pool.items + clauses->pool.count, clause, (size_t)ints * sizeof(int));
    admit_clause(clauses);
  }
}
