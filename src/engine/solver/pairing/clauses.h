/* The clause database of the pairing search, with two watched literals for each clause.
 *
 * Literal 2v says that variable v is true, and 2v + 1 that it is false. A clause can imply nothing while two
 * of its literals are not false, so it is looked at only when one of its first two, its *watches*, becomes
 * false.
 *
 * All clauses lie in one array of ints, and are named by where they begin. Those that watch a literal form a
 * chain through it, so moving a watch allocates nothing:
 *
 *   | size glue next[0] next[1] | watch 0, watch 1, other literals ... | size glue ...
 */
#ifndef LL_CLAUSES_H
#define LL_CLAUSES_H

#include "engine/play.h"

enum { LL_NO_CLAUSE = -1 };

typedef struct {
  int size;
  int glue;    /* the number of decision levels that it tied together; the fewer, the more useful */
  int next[2]; /* the next clause that watches each of its watched literals */
} LlClause;

typedef struct {
  LlArena *arena;
  LlInts pool;
  int *first_watcher; /* by literal */
  int literals, count;
} LlClauses;

static inline LlClause *ll_clause(const LlClauses *clauses, int at) {
  return (LlClause *)(clauses->pool.items + at);
}
static inline int *ll_literals(LlClause *clause) { return (int *)(clause + 1); }

/* Puts a clause on the chain of its literal 0 or 1. */
static inline void ll_watch(const LlClauses *clauses, int at, int which) {
  LlClause *clause = ll_clause(clauses, at);
  int *first = &clauses->first_watcher[ll_literals(clause)[which]];
  clause->next[which] = *first;
  *first = at;
}

void ll_clauses_init(LlClauses *clauses, LlArena *arena, int variables);

/* Takes at least two literals, and returns where the clause is. */
int ll_add_clause(LlClauses *clauses, const int *literals, int size, int glue);

/* Drops the half with the most glue, the oldest first. The rest move, so no reason may still name one. */
void ll_reduce_clauses(LlClauses *clauses);

#endif
