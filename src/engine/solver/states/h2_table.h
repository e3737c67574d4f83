/* An outer bound on the positions that play can reach when tiles fall.
 *
 * A position gives each *part* a *state*: which of its tiles are left. The parts are the stacks and the
 * groups of four. Without the groups a tile could seem to leave with two partners. The outlook holds the
 * states that may be reached, and which two of them may be seen together. Moves that have nothing to do with
 * each other multiply the positions, but only add to the pairs. (Planners know this bound as h-squared.) */
#ifndef LL_H2_TABLE_H
#define LL_H2_TABLE_H

#include "engine/solver/states/fact_set.h"
#include "engine/stacks.h"

enum { LL_NO_FACT = -1, LL_FACT_SLOTS = 2 * LL_MAX_FACTS };

typedef struct {
  LlFactSet compatible; /* the states that it may be seen with, itself included */
  int variable;
  uint32_t left;  /* its tiles: in a stack by the height where each began, in a group by ll_bit_in_group */
  uint32_t taken; /* a stack's cells */
  uint8_t heights[LL_STACK_BITS]; /* by where a tile began, where it is */
  int pass;                       /* when `with` last grew */
  int next;                       /* the part's next state */
} LlFact;

typedef struct {
  LlFactSet all;
  LlFactSet *taking; /* by height: a stack's states in which that cell is taken */
  uint32_t always_taken;
  int first;
} LlStateVariable;

typedef struct {
  const LlStackLayout *layout;
  LlKernel kernel;
  LlStateVariable *variables; /* the stacks, the ring's two included, and then the groups of four */
  int variable_count;
  int *group_variables; /* by group: its part, or else the ring's first, whose one state never changes */
  LlFact *facts;
  int fact_count;
  int size;                     /* of a set, in vectors */
  int16_t slots[LL_FACT_SLOTS]; /* the states, hashed by part and tiles left */
  int pass;
  bool grew, overflowed;
  int64_t work;
} LlH2Table;

void ll_h2_table_init(LlH2Table *table, LlArena *arena, const LlStackLayout *layout, LlKernel kernel);

int ll_h2_find_fact(const LlH2Table *table, int variable, uint32_t left);

/* Finds or adds a state. If there is no room, sets `overflowed` and returns LL_NO_STATE. */
int ll_h2_reach_fact(LlH2Table *table, int variable, uint32_t left);

/* Notes that a state may be seen with each of a set. */
void ll_h2_mark_compatible(LlH2Table *table, int fact, const LlFactSet *others);

static inline LlCell ll_h2_cell_in_fact(const LlH2Table *table, int rank, int fact) {
  LlCell cell = table->layout->starts[rank];
  return ll_cell(table->facts[fact].heights[cell.row], cell.col);
}

/* A tile's bit in the states of its group's part. */
static inline uint32_t ll_h2_bit_in_group(const LlH2Table *table, int rank) {
  const LlRoster *roster = table->layout->roster;
  int group = roster->group_of[rank];
  return table->group_variables[group] > 0 ? 1U << (rank - roster->group_start[group]) : 0;
}

/* Whether every two stacks may be empty together. A finished outlook that says no is a proof. */
bool ll_h2_goal_reached(const LlH2Table *table);

#endif
