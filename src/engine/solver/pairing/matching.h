/* Who pairs with whom: a small CDCL solver with one built-in constraint, that each tile has exactly one
 * partner.
 *
 * There is a variable for each two tiles of a group. The constraint is propagated from each tile's *domain*,
 * the partners that it may still have, and so takes no clauses. For a group of four:
 *
 *   decision        1-3
 *   at most one     not 1-2, not 1-4, not 2-3, not 3-4
 *   at least one    2-4
 *
 * It knows nothing of the board: what the board forbids arrives as clauses, through ll_matching_resolve. A
 * *mask* has a bit for each tile of one group, so groups have at most 64 tiles.
 *
 * Between calls, unless one has returned false:
 *
 * - Every assigned variable is on the trail, after those that implied it, and has been propagated.
 * - A tile is in another's domain exactly if their variable is not LL_NOT_PAIRED.
 * - What is assigned at level 0 holds in every solution, and is never taken back. */
#ifndef LL_MATCHING_H
#define LL_MATCHING_H

#include "engine/solver/pairing/clauses.h"

typedef enum { LL_UNASSIGNED, LL_PAIRED, LL_NOT_PAIRED } LlPairValue;
typedef enum { LL_BY_DECISION, LL_BY_AT_MOST_ONE, LL_BY_AT_LEAST_ONE, LL_BY_CLAUSE } LlReasonType;

typedef struct {
  LlReasonType type;
  int index; /* the variable that is paired, the tile that needs a partner, or the clause */
} LlReason;

typedef struct {
  int tiles[2]; /* ranks, the lower first */
  int level;
  LlReason reason;
  uint32_t activity; /* how much it has had to do with recent conflicts */
  uint8_t value;     /* an LlPairValue */
  bool seen;         /* only during conflict analysis */
} LlVariable;

typedef struct {
  uint64_t allowed; /* the partners that it may still have */
  int group_start;
  int variable_base; /* plus the rank of a later tile of the group, their variable */
} LlDomain;

typedef struct {
  LlArena *arena;
  LlDomain *domains; /* by rank */
  LlVariable *variables;
  int variable_count;
  LlClauses clauses;
  int *trail, assigned, propagated;    /* variables, in the order that they were assigned */
  int *level_starts, level;            /* where on the trail each decision is; how many there are */
  LlInts conflict, antecedent, learnt; /* literals: a false clause, a reason, and the clause being learnt */
  uint32_t bump;                       /* what a conflict adds to an activity */
  int64_t conflicts;
} LlMatching;

static inline int ll_variable_of(const LlMatching *matching, int a, int b) {
  return matching->domains[ll_min(a, b)].variable_base + ll_max(a, b);
}

static inline int ll_paired_literal(int variable) { return 2 * variable; }

/* The matching must be zeroed, and the tiles must pair up. Pairs with no alternative are assigned at once. */
void ll_matching_init(LlMatching *matching, LlArena *arena, const LlRoster *roster);

/* Pairs two tiles at a new decision level and propagates. A conflict is learnt from, which takes back
 * decisions. Returns false if that leaves no matching at all. */
bool ll_matching_decide(LlMatching *matching, int variable);

/* The same, for a clause in `conflict`, all of whose literals are false. */
bool ll_matching_resolve(LlMatching *matching);

/* Takes back every decision, and reduces the clauses if there are more than `most_clauses`. */
void ll_matching_restart(LlMatching *matching, int most_clauses);

#endif
