/* Deciding variables, and what follows from each. */
#include "engine/solver/pairing/matching.h"

static uint64_t suitor_bit(const LlMatching *matching, int rank) {
  return ll_bit(rank - matching->suitors[rank].group_start);
}

static void flip_allowed(const LlMatching *matching, const LlVariable *variable) {
  matching->suitors[variable->tiles[0]].allowed ^= suitor_bit(matching, variable->tiles[1]);
  matching->suitors[variable->tiles[1]].allowed ^= suitor_bit(matching, variable->tiles[0]);
}

static bool literal_is(const LlMatching *matching, int literal, bool truth) {
  return matching->variables[literal >> 1].value == ((literal & 1) != truth ? LL_PAIRED : LL_NOT_PAIRED);
}

void ll_matching_assign(LlMatching *matching, int literal, LlCauseType type, int index) {
  LlVariable *variable = &matching->variables[literal >> 1];
  LlCause cause = {type, index};
  variable->value = literal & 1 ? LL_NOT_PAIRED : LL_PAIRED;
  variable->level = matching->level;
  variable->cause = cause;
  matching->trail[matching->assigned++] = literal >> 1;
  if (literal & 1)
    flip_allowed(matching, variable);
}

void ll_matching_backtrack(LlMatching *matching, int level) {
  if (level >= matching->level)
    return;
  while (matching->assigned > matching->level_starts[level]) {
    LlVariable *variable = &matching->variables[matching->trail[--matching->assigned]];
    if (variable->value == LL_NOT_PAIRED)
      flip_allowed(matching, variable);
    variable->value = LL_UNDECIDED;
  }
  matching->propagated = matching->assigned;
  matching->level = level;
}

/* The literals of the rule or clause behind a cause. */
void ll_matching_explain(const LlMatching *matching, int variable, LlCause cause, LlInts *literals) {
  literals->count = 0;
  if (cause.type == LL_BY_RIVAL) {
    ll_push_int(matching->arena, literals, ll_paired_literal(variable) ^ 1);
    ll_push_int(matching->arena, literals, ll_paired_literal(cause.index) ^ 1);
  } else if (cause.type == LL_BY_LAST_OPTION) {
    const LlSuitor *suitors = matching->suitors;
    for (int start = suitors[cause.index].group_start, other = start; suitors[other].group_start == start;
         other++)
      if (other != cause.index)
        ll_push_int(matching->arena, literals,
                    ll_paired_literal(ll_variable_of(matching, cause.index, other)));
  } else {
    LlClause *clause = ll_clause(&matching->clauses, cause.index);
    for (int i = 0; i < clause->size; i++)
      ll_push_int(matching->arena, literals, ll_literals(clause)[i]);
  }
}

static bool report_conflict(LlMatching *matching, int variable, LlCauseType type, int index) {
  LlCause cause = {type, index};
  ll_matching_explain(matching, variable, cause, &matching->conflict);
  return false;
}

static bool exclude_rivals(LlMatching *matching, int winner, int rank) {
  const LlSuitor *suitor = &matching->suitors[rank];
  for (uint64_t others = suitor->allowed; others; others &= others - 1) {
    int rival = ll_variable_of(matching, rank, suitor->group_start + ll_lowest_bit(others));
    if (rival == winner)
      continue;
    if (matching->variables[rival].value == LL_PAIRED)
      return report_conflict(matching, rival, LL_BY_RIVAL, winner);
    ll_matching_assign(matching, ll_paired_literal(rival) ^ 1, LL_BY_RIVAL, winner);
  }
  return true;
}

static bool take_last_option(LlMatching *matching, int rank) {
  const LlSuitor *suitor = &matching->suitors[rank];
  if (suitor->allowed == 0)
    return report_conflict(matching, 0, LL_BY_LAST_OPTION, rank);
  if (suitor->allowed & (suitor->allowed - 1))
    return true;
  int variable = ll_variable_of(matching, rank, suitor->group_start + ll_lowest_bit(suitor->allowed));
  if (matching->variables[variable].value == LL_UNDECIDED)
    ll_matching_assign(matching, ll_paired_literal(variable), LL_BY_LAST_OPTION, rank);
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

static bool visit_watchers(LlMatching *matching, int false_literal) {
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
      ll_matching_assign(matching, other, LL_BY_CLAUSE, at);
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
      if (!(paired ? exclude_rivals(matching, index, variable->tiles[end])
                   : take_last_option(matching, variable->tiles[end])))
        return false;
    if (!visit_watchers(matching, ll_paired_literal(index) ^ paired))
      return false;
  }
  return true;
}

static bool propagate_and_learn(LlMatching *matching) {
  while (!propagate(matching))
    if (!ll_matching_learn(matching, false))
      return false;
  return true;
}

bool ll_matching_choose(LlMatching *matching, int variable) {
  matching->level_starts[matching->level++] = matching->assigned;
  ll_matching_assign(matching, ll_paired_literal(variable), LL_BY_CHOICE, 0);
  return propagate_and_learn(matching);
}

bool ll_matching_resolve(LlMatching *matching) {
  return ll_matching_learn(matching, true) && propagate_and_learn(matching);
}

void ll_matching_restart(LlMatching *matching, int most_clauses) {
  ll_matching_backtrack(matching, 0);
  if (matching->clauses.count >
      most_clauses) /* Causes at level 0 are never looked at, so clauses may move. */
    ll_thin_clauses(&matching->clauses);
}

static void add_suitors(LlMatching *matching, const LlRoster *roster) {
  for (int rank = 0; rank < roster->tiles; rank++) {
    int start = roster->group_start[roster->group_of[rank]],
        end = roster->group_start[roster->group_of[rank] + 1];
    uint64_t others = ~ll_bits_above(end - start - 1) ^ ll_bit(rank - start);
    LlSuitor suitor = {others, start, matching->variable_count - rank - 1};
    matching->suitors[rank] = suitor;
    matching->variable_count += end - rank - 1;
  }
  matching->suitors[roster->tiles].group_start = roster->tiles; /* ends the last group */
}

static void add_variables(LlMatching *matching, const LlRoster *roster) {
  for (int a = 0, index = 0; a < roster->tiles; a++)
    for (int b = a + 1; b < roster->group_start[roster->group_of[a] + 1]; b++, index++) {
      LlVariable variable = {{a, b}, 0, {LL_BY_CHOICE, 0}, 0, LL_UNDECIDED, false};
      matching->variables[index] = variable;
      if (!ll_halves_match(roster->halves[a], roster->halves[b]))
        ll_matching_assign(matching, ll_paired_literal(index) ^ 1, LL_BY_CHOICE, 0);
    }
}

void ll_matching_init(LlMatching *matching, LlArena *arena, const LlRoster *roster) {
  matching->arena = arena;
  matching->suitors = LL_NEW(arena, LlSuitor, roster->tiles + 1);
  add_suitors(matching, roster);
  matching->variables = LL_NEW(arena, LlVariable, matching->variable_count);
  matching->trail = LL_NEW(arena, int, matching->variable_count);
  matching->level_starts = LL_NEW(arena, int, roster->tiles / 2 + 1);
  ll_clauses_init(&matching->clauses, arena, matching->variable_count);
  add_variables(matching, roster);
  for (int rank = 0; rank < roster->tiles; rank++)
    take_last_option(matching, rank);
  propagate(matching);
}
