/* An outer bound on the positions that play can reach when tiles fall.
 *
 * A position gives each *part* a *state*: which of its tiles are left. The parts are the stacks and the
 * groups of four. Without the groups a tile could seem to leave with two partners. The outlook holds the
 * states that may be reached, and which two of them may be seen together. Moves that have nothing to do with
 * each other multiply the positions, but only add to the pairs. (Planners know this bound as h-squared.) */
#ifndef LL_OUTLOOK_H
#define LL_OUTLOOK_H

#include "engine/solver/states/fact_set.h"
#include "engine/stacks.h"

enum { LL_NO_STATE = -1, LL_STATE_SLOTS = 2 * LL_MAX_STATES };

typedef struct {
  LlStateSet with; /* the states that it may be seen with, itself included */
  int part;
  uint32_t left;  /* its tiles: in a stack by the height where each began, in a group by ll_bit_in_group */
  uint32_t taken; /* a stack's cells */
  uint8_t heights[LL_STACK_BITS]; /* by where a tile began, where it is */
  int pass;                       /* when `with` last grew */
  int next;                       /* the part's next state */
} LlPartState;

typedef struct {
  LlStateSet all;
  LlStateSet *taking; /* by height: a stack's states in which that cell is taken */
  uint32_t always_taken;
  int first;
} LlPart;

typedef struct {
  const LlStackLayout *layout;
  LlKernel kernel;
  LlPart *parts; /* the stacks, the ring's two included, and then the groups of four */
  int part_count;
  int *group_parts; /* by group: its part, or else the ring's first, whose one state never changes */
  LlPartState *states;
  int state_count;
  int size;                      /* of a set, in vectors */
  int16_t slots[LL_STATE_SLOTS]; /* the states, hashed by part and tiles left */
  int pass;
  bool grew, overflowed;
  int64_t work;
} LlOutlook;

void ll_outlook_init(LlOutlook *outlook, LlArena *arena, const LlStackLayout *layout, LlKernel kernel);

int ll_find_state(const LlOutlook *outlook, int part, uint32_t left);

/* Finds or adds a state. If there is no room, sets `overflowed` and returns LL_NO_STATE. */
int ll_reach_state(LlOutlook *outlook, int part, uint32_t left);

/* Notes that a state may be seen with each of a set. */
void ll_see_together(LlOutlook *outlook, int state, const LlStateSet *others);

static inline LlCell ll_cell_in_state(const LlOutlook *outlook, int rank, int state) {
  LlCell cell = outlook->layout->starts[rank];
  return ll_cell(outlook->states[state].heights[cell.row], cell.col);
}

/* A tile's bit in the states of its group's part. */
static inline uint32_t ll_bit_in_group(const LlOutlook *outlook, int rank) {
  const LlRoster *roster = outlook->layout->roster;
  int group = roster->group_of[rank];
  return outlook->group_parts[group] > 0 ? 1U << (rank - roster->group_start[group]) : 0;
}

/* Whether every two stacks may be empty together. A finished outlook that says no is a proof. */
bool ll_outlook_may_clear(const LlOutlook *outlook);

#endif
