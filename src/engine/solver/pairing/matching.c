/* Propagation, then conflict analysis, then the calls that drive them. Functions that propagate return false
 * at a conflict, and leave the false clause in `conflict`. */
#include "engine/solver/pairing/matching.h"

enum { FIRST_BUMP = 1 << 8, MAX_BUMP = 1 << 26, RESCALE_BITS = 16, DECAY = 16 };

static uint64_t bit_in_domain(const LlMatching *matching, int rank) {
  return ll_bit(rank - matching->domains[rank].group_start);
}

static void flip_allowed(const LlMatching *matching, const LlVariable *variable) {
  matching->domains[variable->tiles[0]].allowed ^= bit_in_domain(matching, variable->tiles[1]);
  matching->domains[variable->tiles[1]].allowed ^= bit_in_domain(matching, variable->tiles[0]);
}

/* An unassigned literal is neither true nor false. */
static bool literal_is(const LlMatching *matching, int literal, bool truth) {
  return matching->variables[literal >> 1].value == ((literal & 1) != truth ? LL_PAIRED : LL_NOT_PAIRED);
}

static void assign_literal(LlMatching *matching, int literal, LlReasonType type, int index) {
  LlVariable *variable = &matching->variables[literal >> 1];
  LlReason reason = {type, index};
  variable->value = literal & 1 ? LL_NOT_PAIRED : LL_PAIRED;
  variable->level = matching->level;
  variable->reason = reason;
  matching->trail[matching->assigned++] = literal >> 1;
  if (literal & 1)
    flip_allowed(matching, variable);
}

static void backjump(LlMatching *matching, int level) {
  if (level >= matching->level)
    return;
  while (matching->assigned > matching->level_starts[level]) {
    LlVariable *variable = &matching->variables[matching->trail[--matching->assigned]];
    if (variable->value == LL_NOT_PAIRED)
      flip_allowed(matching, variable);
    variable->value = LL_UNASSIGNED;
  }
  matching->propagated = matching->assigned;
  matching->level = level;
}

/* The clause behind a reason. Those of the built-in constraint are made only here, when analysis asks for
 * one. */
static void reason_literals(const LlMatching *matching, int variable, LlReason reason, LlInts *literals) {
  literals->count = 0;
  if (reason.type == LL_BY_AT_MOST_ONE) {
    ll_push_int(matching->arena, literals, ll_paired_literal(variable) ^ 1);
    ll_push_int(matching->arena, literals, ll_paired_literal(reason.index) ^ 1);
  } else if (reason.type == LL_BY_AT_LEAST_ONE) {
    const LlDomain *domains = matching->domains;
    for (int start = domains[reason.index].group_start, other = start; domains[other].group_start == start;
         other++)
      if (other != reason.index)
        ll_push_int(matching->arena, literals,
                    ll_paired_literal(ll_variable_of(matching, reason.index, other)));
  } else {
    LlClause *clause = ll_clause(&matching->clauses, reason.index);
    for (int i = 0; i < clause->size; i++)
      ll_push_int(matching->arena, literals, ll_literals(clause)[i]);
  }
}

static bool report_conflict(LlMatching *matching, int variable, LlReasonType type, int index) {
  LlReason reason = {type, index};
  reason_literals(matching, variable, reason, &matching->conflict);
  return false;
}

static bool propagate_at_most_one(LlMatching *matching, int paired, int rank) {
  const LlDomain *domain = &matching->domains[rank];
  for (uint64_t others = domain->allowed; others; others &= others - 1) {
    int other_pair = ll_variable_of(matching, rank, domain->group_start + ll_lowest_bit(others));
    if (other_pair == paired)
      continue;
    if (matching->variables[other_pair].value == LL_PAIRED)
      return report_conflict(matching, other_pair, LL_BY_AT_MOST_ONE, paired);
    assign_literal(matching, ll_paired_literal(other_pair) ^ 1, LL_BY_AT_MOST_ONE, paired);
  }
  return true;
}

static bool propagate_at_least_one(LlMatching *matching, int rank) {
  const LlDomain *domain = &matching->domains[rank];
  if (domain->allowed == 0)
    return report_conflict(matching, 0, LL_BY_AT_LEAST_ONE, rank);
  if (domain->allowed & (domain->allowed - 1))
    return true;
  int variable = ll_variable_of(matching, rank, domain->group_start + ll_lowest_bit(domain->allowed));
  if (matching->variables[variable].value == LL_UNASSIGNED)
    assign_literal(matching, ll_paired_literal(variable), LL_BY_AT_LEAST_ONE, rank);
  return true;
}

/* Swaps a literal that is not false into a watched place, if the clause has one. */
static bool find_new_watch(const LlMatching *matching, LlClause *clause, int which) {
  int *literals = ll_literals(clause);
  for (int i = 2; i < clause->size; i++)
    if (!literal_is(matching, literals[i], false)) {
      int watched = literals[which];
      literals[which] = literals[i];
      literals[i] = watched;
      return true;
    }
  return false;
}

/* Each clause that watches the literal is true already, finds another watch, implies its other watch, or is a
 * conflict. */
static bool propagate_clauses(LlMatching *matching, int false_literal) {
  for (int *link = &matching->clauses.first_watcher[false_literal]; *link != LL_NO_CLAUSE;) {
    int at = *link;
    LlClause *clause = ll_clause(&matching->clauses, at);
    int which = ll_literals(clause)[1] == false_literal, other = ll_literals(clause)[!which];
    if (!literal_is(matching, other, true)) {
      if (find_new_watch(matching, clause, which)) {
        *link = clause->next[which];
        ll_watch(&matching->clauses, at, which);
        continue;
      }
      if (literal_is(matching, other, false))
        return report_conflict(matching, 0, LL_BY_CLAUSE, at);
      assign_literal(matching, other, LL_BY_CLAUSE, at);
    }
    link = &clause->next[which];
  }
  return true;
}

static bool propagate(LlMatching *matching) {
  while (matching->propagated < matching->assigned) {
    int index = matching->trail[matching->propagated++];
    const LlVariable *variable = &matching->variables[index];
    bool paired = variable->value == LL_PAIRED;
    for (int end = 0; end < 2; end++)
      if (!(paired ? propagate_at_most_one(matching, index, variable->tiles[end])
                   : propagate_at_least_one(matching, variable->tiles[end])))
        return false;
    if (!propagate_clauses(matching, ll_paired_literal(index) ^ paired))
      return false;
  }
  return true;
}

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

/* Each conflict counts for a little more than the one before, which ages the rest without touching them. It
 * is done in integers, so that every machine searches alike. */
static void decay_activities(LlMatching *matching) {
  matching->bump =
      matching->bump < FIRST_BUMP ? (uint32_t)FIRST_BUMP : matching->bump + matching->bump / DECAY;
  if (matching->bump < MAX_BUMP)
    return;
  matching->bump >>= RESCALE_BITS;
  for (int i = 0; i < matching->variable_count; i++)
    matching->variables[i].activity >>= RESCALE_BITS;
}

/* Literals of earlier levels go to the learnt clause. Returns how many of the present level are new. */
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

/* Goes back along the trail, replacing each literal of the present level by its reason, until one is left:
 * the first unique implication point. That one comes first in `learnt`. */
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
      reason_literals(matching, index, variable->reason, &matching->antecedent);
      pending += mark_literals(matching, &matching->antecedent);
    }
    variable->seen = false;
  }
  for (int i = 1; i < learnt->count; i++)
    matching->variables[learnt->items[i] >> 1].seen = false;
}

/* Glue only ranks clauses, so it does no harm that levels 256 apart count as one. */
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

/* Learns from `conflict`, and jumps back to the level where the learnt clause implies its first literal. A
 * conflict that came from the board is worth keeping too, since it took scans to find. Returns false if the
 * conflict blames no decision. */
static bool learn_clause(LlMatching *matching, bool keep_conflict) {
  LlInts *conflict = &matching->conflict, *learnt = &matching->learnt;
  bring_latest_to(matching, conflict, 0);
  bring_latest_to(matching, conflict, 1);
  if (conflict->count == 0 || level_of(matching, conflict->items[0]) == 0)
    return false;
  matching->conflicts++;
  decay_activities(matching);
  backjump(matching, level_of(matching, conflict->items[0]));
  /* With a single literal of the latest level, the conflict is the learnt clause, and is stored below. */
  if (keep_conflict && conflict->count > 1 && level_of(matching, conflict->items[1]) == matching->level)
    store_clause(matching, conflict);
  analyse_conflict(matching);
  bring_latest_to(matching, learnt, 1);
  int clause = learnt->count > 1 ? store_clause(matching, learnt) : (int)LL_NO_CLAUSE;
  backjump(matching, learnt->count > 1 ? level_of(matching, learnt->items[1]) : 0);
  assign_literal(matching, learnt->items[0], LL_BY_CLAUSE, clause);
  return true;
}

static bool propagate_and_learn(LlMatching *matching) {
  while (!propagate(matching))
    if (!learn_clause(matching, false))
      return false;
  return true;
}

bool ll_matching_decide(LlMatching *matching, int variable) {
  matching->level_starts[matching->level++] = matching->assigned;
  assign_literal(matching, ll_paired_literal(variable), LL_BY_DECISION, 0);
  return propagate_and_learn(matching);
}

bool ll_matching_resolve(LlMatching *matching) {
  return learn_clause(matching, true) && propagate_and_learn(matching);
}

void ll_matching_restart(LlMatching *matching, int most_clauses) {
  backjump(matching, 0);
  if (matching->clauses.count > most_clauses) /* Reasons at level 0 are never read, so clauses may move. */
    ll_reduce_clauses(&matching->clauses);
}

static void add_domains(LlMatching *matching, const LlRoster *roster) {
  for (int rank = 0; rank < roster->tiles; rank++) {
    int start = roster->group_start[roster->group_of[rank]],
        end = roster->group_start[roster->group_of[rank] + 1];
    uint64_t others = ~ll_bits_above(end - start - 1) ^ ll_bit(rank - start);
    LlDomain domain = {others, start, matching->variable_count - rank - 1};
    matching->domains[rank] = domain;
    matching->variable_count += end - rank - 1;
  }
  matching->domains[roster->tiles].group_start = roster->tiles; /* ends the last group */
}

/* Two tiles of the same half of a two-sided pair get a variable too, which is false from the start. That
 * keeps ll_variable_of a sum. */
static void add_variables(LlMatching *matching, const LlRoster *roster) {
  for (int a = 0, index = 0; a < roster->tiles; a++)
    for (int b = a + 1; b < roster->group_start[roster->group_of[a] + 1]; b++, index++) {
      LlVariable variable = {{a, b}, 0, {LL_BY_DECISION, 0}, 0, LL_UNASSIGNED, false};
      matching->variables[index] = variable;
      if (!ll_halves_match(roster->halves[a], roster->halves[b]))
        assign_literal(matching, ll_paired_literal(index) ^ 1, LL_BY_DECISION, 0);
    }
}

void ll_matching_init(LlMatching *matching, LlArena *arena, const LlRoster *roster) {
  matching->arena = arena;
  matching->domains = LL_NEW(arena, LlDomain, roster->tiles + 1);
  add_domains(matching, roster);
  matching->variables = LL_NEW(arena, LlVariable, matching->variable_count);
  matching->trail = LL_NEW(arena, int, matching->variable_count);
  matching->level_starts = LL_NEW(arena, int, roster->tiles / 2 + 1);
  ll_clauses_init(&matching->clauses, arena, matching->variable_count);
  add_variables(matching, roster);
  for (int rank = 0; rank < roster->tiles; rank++)
    propagate_at_least_one(matching, rank);
  propagate(matching);
}
