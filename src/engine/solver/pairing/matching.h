/* Who pairs with whom: a small clause-learning solver whose built-in rule is that each tile has exactly one
 * partner.
 *
 * There is a variable for each two tiles of a group. It knows nothing of the board: what the board forbids
 * arrives as clauses. Groups have at most 64 tiles, and a *mask* has a bit for each tile of one group. */
#ifndef LL_MATCHING_H
#define LL_MATCHING_H

#include "engine/solver/pairing/clauses.h"

typedef enum { LL_UNASSIGNED, LL_PAIRED, LL_NOT_PAIRED } LlPairValue;
typedef enum { LL_BY_DECISION, LL_BY_AT_MOST_ONE, LL_BY_AT_LEAST_ONE, LL_BY_CLAUSE } LlReasonType;

typedef struct {
  LlReasonType type;
  int index; /* the rival variable, the tile or the clause */
} LlReason;

typedef struct {
  int tiles[2];
  int level;
  LlReason reason;
  uint32_t activity; /* how much it has had to do with recent conflicts */
  uint8_t value;     /* an LlPairValue */
  bool seen;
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
  int *trail, assigned, propagated; /* variables, in the order that they were decided */
  int *level_starts, level;
  LlInts conflict, antecedent, learnt; /* literals */
  uint32_t bump;
  int64_t conflicts;
} LlMatching;

static inline int ll_variable_of(const LlMatching *matching, int a, int b) {
  return matching->domains[ll_min(a, b)].variable_base + ll_max(a, b);
}

static inline int ll_paired_literal(int variable) { return 2 * variable; }

/* The tiles must pair up. Pairs with no alternative are decided at once. */
void ll_matching_init(LlMatching *matching, LlArena *arena, const LlRoster *roster);

/* Pairs two tiles at a new level and draws the consequences, which may take back choices. Returns false if
 * that leaves no matching at all. */
bool ll_matching_decide(LlMatching *matching, int variable);

/* The same, for the news that one of the literals in `conflict` must hold though none does now. */
bool ll_matching_resolve(LlMatching *matching);

/* Takes back every choice, and thins the clauses if there are more than `most_clauses`. */
void ll_matching_restart(LlMatching *matching, int most_clauses);

#endif
