/* Turning a conflict into a clause with one literal of the latest level (the first unique implication point),
 * and jumping back to where that clause decides it. */
#include "engine/solver/pairing/matching.h"

enum { FIRST_BUMP = 1 << 8, MAX_BUMP = 1 << 26, RESCALE_BITS = 16, DECAY = 16 };

static int level_of(const LlMatching *matching, int literal) {
  return matching->variables[literal >> 1].level;
}

/* Brings the literal of the latest level among those from `place` on to that place. */
static void bring_latest_to(const LlMatching *matching, const LlInts *literals, int place) {
  for (int i = place + 1; i < literals->count; i++)
    if (level_of(matching, literals->items[i]) > level_of(matching, literals->items[place])) {
      int literal = literals->items[i];
      literals->items[i] = literals->items[place];
      literals->items[place] = literal;
    }
}

/* Each conflict counts for a little more than the one before, in integers so that every machine searches
 * alike. */
static void decay_activities(LlMatching *matching) {
  matching->bump =
      matching->bump < FIRST_BUMP ? (uint32_t)FIRST_BUMP : matching->bump + matching->bump / DECAY;
  if (matching->bump < MAX_BUMP)
    return;
  matching->bump >>= RESCALE_BITS;
  for (int i = 0; i < matching->variable_count; i++)
    matching->variables[i].activity >>= RESCALE_BITS;
}

/* Earlier literals go to the lesson. Returns how many of the present level are new. */
static int mark_literals(LlMatching *matching, const LlInts *literals) {
  int pending = 0;
  for (int i = 0; i < literals->count; i++) {
    LlVariable *variable = &matching->variables[literals->items[i] >> 1];
    if (variable->seen || variable->level == 0)
      continue;
    variable->seen = true;
    variable->activity += matching->bump;
    if (variable->level == matching->level)
      pending++;
    else
      ll_push_int(matching->arena, &matching->learnt, literals->items[i]);
  }
  return pending;
}

static void analyse_conflict(LlMatching *matching) {
  LlInts *learnt = &matching->learnt;
  learnt->count = 0;
  ll_push_int(matching->arena, learnt, 0);
  for (int pending = mark_literals(matching, &matching->conflict), place = matching->assigned; pending > 0;) {
    int index = matching->trail[--place];
    LlVariable *variable = &matching->variables[index];
    if (!variable->seen)
      continue;
    learnt->items[0] = ll_paired_literal(index) ^ (variable->value == LL_PAIRED);
    if (--pending > 0) {
      ll_matching_explain(matching, index, variable->reason, &matching->antecedent);
      pending += mark_literals(matching, &matching->antecedent);
    }
    variable->seen = false;
  }
  for (int i = 1; i < learnt->count; i++)
    matching->variables[learnt->items[i] >> 1].seen = false;
}

static int store_clause(LlMatching *matching, const LlInts *literals) {
  uint64_t levels[4] = {0, 0, 0, 0};
  int glue = 0;
  for (int i = 0; i < literals->count; i++) {
    int level = level_of(matching, literals->items[i]) % (4 * LL_WORD_BITS);
    glue += !ll_has_bit(levels, level);
    ll_set_bit(levels, level);
  }
  return ll_add_clause(&matching->clauses, literals->items, literals->count, glue);
}

bool ll_matching_learn(LlMatching *matching, bool keep_conflict) {
  LlInts *conflict = &matching->conflict, *learnt = &matching->learnt;
  bring_latest_to(matching, conflict, 0);
  bring_latest_to(matching, conflict, 1);
  if (conflict->count == 0 || level_of(matching, conflict->items[0]) == 0)
    return false;
  matching->conflicts++;
  decay_activities(matching);
  ll_matching_backtrack(matching, level_of(matching, conflict->items[0]));
  /* With a single literal of the latest level, the conflict is its own lesson. */
  if (keep_conflict && conflict->count > 1 && level_of(matching, conflict->items[1]) == matching->level)
    store_clause(matching, conflict);
  analyse_conflict(matching);
  bring_latest_to(matching, learnt, 1);
  int clause = learnt->count > 1 ? store_clause(matching, learnt) : (int)LL_NO_CLAUSE;
  ll_matching_backtrack(matching, learnt->count > 1 ? level_of(matching, learnt->items[1]) : 0);
  ll_matching_assign(matching, learnt->items[0], LL_BY_CLAUSE, clause);
  return true;
}
