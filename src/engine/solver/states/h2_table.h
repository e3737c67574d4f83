/* What the h^2 test has collected: an outer bound on the positions that play can reach. h2.h has the idea.
 *
 * The *state variables* are the stacks and the groups of four, and a fact gives one of them a value: which of
 * its tiles are left. The stacks alone decide a position, but without the groups a tile could seem to leave
 * with two partners.
 *
 * - Facts are numbered in the order found. Neither a fact nor a compatible pair is ever taken back.
 * - `compatible` is symmetric, and two facts that are not in each other's sets are mutex so far.
 * - Variable n is stack n, so a tile's `col` names its variable.
 * - Once the table has overflowed it is no bound, and proves nothing. */
#ifndef LL_H2_TABLE_H
#define LL_H2_TABLE_H

#include "engine/solver/states/fact_set.h"
#include "engine/stacks.h"

enum { LL_NO_FACT = -1, LL_FACT_SLOTS = 2 * LL_MAX_FACTS };

typedef struct {
  LlFactSet compatible; /* the facts that may hold with it, itself included */
  int variable;
  uint32_t left;  /* its tiles: in a stack by starting height, in a group by ll_h2_bit_in_group */
  uint32_t taken; /* a stack's cells */
  uint8_t heights[LL_STACK_BITS]; /* by where a tile began, where it is */
  int pass;                       /* when `compatible` last grew */
  int next;                       /* the variable's next fact */
} LlFact;

typedef struct {
  LlFactSet all;         /* its facts */
  LlFactSet *taking;     /* by height: a stack's facts in which that cell is taken */
  uint32_t always_taken; /* the cells that all of them take */
  int first;             /* its newest fact, which begins the chain of `next` */
} LlStateVariable;

typedef struct {
  const LlStackLayout *layout;
  LlKernel kernel;
  LlStateVariable *variables; /* the stacks, the ring's two included, and then the groups of four */
  int variable_count;
  int *group_variables; /* by group: its variable, or else the ring's first, whose one fact never changes */
  LlFact *facts;
  int fact_count;
  int size;                     /* of a set, in vectors */
  int16_t slots[LL_FACT_SLOTS]; /* the facts, hashed by variable and tiles left */
  int pass;
  bool grew, overflowed;
  int64_t work; /* done and not yet counted as nodes */
} LlH2Table;

/* The table must be zeroed. It begins with the facts of the starting position, all compatible. */
void ll_h2_table_init(LlH2Table *table, LlArena *arena, const LlStackLayout *layout, LlKernel kernel);

/* LL_NO_FACT if it has not been reached. */
int ll_h2_find_fact(const LlH2Table *table, int variable, uint32_t left);

/* Finds or adds a fact. If there is no room, sets `overflowed` and returns LL_NO_FACT. */
int ll_h2_reach_fact(LlH2Table *table, int variable, uint32_t left);

/* Notes that a fact may hold with each of a set. */
void ll_h2_mark_compatible(LlH2Table *table, int fact, const LlFactSet *others);

/* Where a tile stands, given a fact of its stack that has it. */
static inline LlCell ll_h2_cell_in_fact(const LlH2Table *table, int rank, int fact) {
  LlCell cell = table->layout->starts[rank];
  return ll_cell(table->facts[fact].heights[cell.row], cell.col);
}

/* A tile's bit in the facts of its group's variable, or 0 if the group has none. */
static inline uint32_t ll_h2_bit_in_group(const LlH2Table *table, int rank) {
  const LlRoster *roster = table->layout->roster;
  int group = roster->group_of[rank];
  return table->group_variables[group] > 0 ? 1U << (rank - roster->group_start[group]) : 0;
}

/* Whether every two stacks may be empty together. A complete table that says no is a proof. */
bool ll_h2_goal_reached(const LlH2Table *table);

#endif
