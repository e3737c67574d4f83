/* Grows the table by every move that it allows, until it stops growing or is too wide to prove anything.
 *
 * A *pass* is four nested loops: each fact of a stack, each of its tiles, each partner, and each fact of the
 * partner's stack. Their counters are fields, so that the test can stop at any step. A pass takes the facts
 * in the order that they were found, so what it learns of one reaches those that follow from it in the same
 * pass.
 *
 * Most passes skip a move unless one of its two stack facts has lately gained a compatible fact. That can
 * miss a move whose way has opened in a third stack, so only a *thorough* pass that adds nothing is a
 * proof. */
#include "engine/solver/states/h2.h"

#include "engine/solver/states/h2_move.h"

#include <stdlib.h>

/* Work is converted to nodes so that one budget serves this test and the search. */
enum { WORK_PER_NODE = 256, WORK_PER_STEP = 8 };

typedef struct {
  LlH2Table table;
  int16_t ranks[LL_STACK_BITS][LL_STACK_BITS]; /* by stack, then the height where a tile began */
  int fact;                                    /* in hand */
  uint32_t untried;                            /* its tiles that this pass has yet to move */
  int pair[2];                                 /* the ranks of its tile in hand, and of a partner */
  int other;         /* the next fact of the partner's stack to try, or LL_NO_FACT */
  bool thorough;     /* this pass tries every move, not only those whose own facts have changed */
  bool inconclusive; /* the table allows an empty board */
} H2Test;

/* Whether the tile is there, and has a side that may be free or a partner that it may touch. */
static bool may_leave(const LlH2Table *table, int fact, int rank, int partner) {
  const LlCell *starts = table->layout->starts;
  const LlFact *own = &table->facts[fact];
  if (!(own->left >> starts[rank].row & 1))
    return false;
  uint32_t shut_in = own->taken << 1 & own->taken >> 1 & table->variables[own->variable - 1].always_taken &
                     table->variables[own->variable + 1].always_taken;
  return !(shut_in >> ll_h2_cell_in_fact(table, rank, fact).row & 1) ||
         abs(starts[partner].col - own->variable) <= 1;
}

/* Tries a pair from two facts of its stacks, with each fact of its group that fits. */
static void try_pair_between(LlH2Table *table, const int *ranks, int first, int second) {
  uint32_t both = ll_h2_bit_in_group(table, ranks[0]) | ll_h2_bit_in_group(table, ranks[1]);
  int variable = table->group_variables[table->layout->roster->group_of[ranks[0]]];
  for (int id = table->variables[variable].first; id != LL_NO_FACT; id = table->facts[id].next) {
    const LlFact *group = &table->facts[id];
    const int facts[] = {first, second, id};
    if ((group->left & both) == both && ll_has_bit(group->compatible.words, first) &&
        ll_has_bit(group->compatible.words, second))
      ll_h2_apply_move(table, ranks, facts);
  }
}

/* The first fact from `from` on in the partner's stack that is compatible with the one in hand and was found
 * no later. A later one tries the move when it is in hand itself. */
static int find_other(const H2Test *test, int from) {
  const LlH2Table *table = &test->table;
  const uint64_t *compatible = table->facts[test->fact].compatible.words;
  const uint64_t *stack = table->variables[table->layout->starts[test->pair[1]].col].all.words;
  for (uint64_t skipped = ll_bits_below(from); from <= test->fact; skipped = 0) {
    int word = from / LL_WORD_BITS;
    uint64_t bits = compatible[word] & stack[word] & ~skipped;
    from = word * LL_WORD_BITS + (bits ? ll_lowest_bit(bits) : (int)LL_WORD_BITS);
    if (bits && from <= test->fact)
      return from;
  }
  return LL_NO_FACT;
}

static void try_other_fact(H2Test *test) {
  LlH2Table *table = &test->table;
  int changed = ll_max(table->facts[test->fact].pass, table->facts[test->other].pass);
  if ((test->thorough || changed >= table->pass - 1) &&
      may_leave(table, test->other, test->pair[1], test->pair[0]))
    try_pair_between(table, test->pair, test->fact, test->other);
  table->work += WORK_PER_STEP;
  test->other = find_other(test, test->other + 1);
}

/* Returns false when the fact in hand has no pair left to try. */
static bool take_next_pair(H2Test *test) {
  LlH2Table *table = &test->table;
  const LlRoster *roster = table->layout->roster;
  int *pair = test->pair;
  if (pair[1] + 1 < roster->group_start[roster->group_of[pair[0]] + 1]) {
    pair[1]++;
  } else if (test->untried) {
    pair[0] = test->ranks[table->facts[test->fact].variable][ll_lowest_bit(test->untried)];
    pair[1] = roster->group_start[roster->group_of[pair[0]]];
    test->untried &= test->untried - 1;
  } else {
    return false;
  }
  if (pair[0] != pair[1] && may_leave(table, test->fact, pair[0], pair[1]))
    test->other = find_other(test, 0);
  table->work += WORK_PER_STEP;
  return true;
}

/* Returns false at the end of a pass. */
static bool take_next_fact(H2Test *test) {
  const LlH2Table *table = &test->table;
  if (++test->fact == table->fact_count)
    return false;
  const LlFact *fact = &table->facts[test->fact];
  test->untried = fact->variable <= table->layout->stacks ? fact->left : 0;
  return true;
}

/* Returns whether the pass has proved the board unsolvable. */
static bool finish_pass(H2Test *test) {
  LlH2Table *table = &test->table;
  test->inconclusive = ll_h2_goal_reached(table);
  if (!test->inconclusive && test->thorough && !table->grew)
    return true;
  test->thorough = !table->grew;
  test->fact = 0;
  table->grew = false;
  table->pass++;
  return false;
}

static LlVerdict advance_h2_test(void *state, int64_t *nodes) {
  H2Test *test = (H2Test *)state;
  LlH2Table *table = &test->table;
  while (*nodes > 0 && !test->inconclusive && !table->overflowed) {
    if (table->work >= WORK_PER_NODE) {
      table->work -= WORK_PER_NODE;
      --*nodes;
    } else if (test->other != LL_NO_FACT) {
      try_other_fact(test);
    } else if (!take_next_pair(test) && !take_next_fact(test) && finish_pass(test)) {
      return LL_UNSOLVABLE;
    }
  }
  return LL_UNKNOWN;
}

LlMethod ll_h2_test(LlArena *arena, const LlStackLayout *layout, LlKernel kernel) {
  H2Test *test = LL_NEW_ZEROED(arena, H2Test, 1);
  ll_h2_table_init(&test->table, arena, layout, kernel);
  ll_fill_start_ranks(layout, test->ranks);
  /* It begins as if it had finished fact 0, which is the ring's and has no tile. */
  test->pair[0] = test->pair[1] = layout->tiles - 1;
  test->other = LL_NO_FACT;
  LlMethod method = {test, advance_h2_test, NULL};
  return method;
}
