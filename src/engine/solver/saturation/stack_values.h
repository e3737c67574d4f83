/* The *values* that stacks have been seen to take. A value is the set of tiles that one stack has left. What
 * follows from it is worked out once, when it is first seen. */
#ifndef LL_STACK_VALUES_H
#define LL_STACK_VALUES_H

#include "engine/stacks.h"

/* A value's number of tiles, and below that its index. So a move always leads to a lower id. */
typedef uint32_t LlValueId;

enum { LL_VALUE_INDEX_BITS = 16 };

/* A *filter* has a bit for each group, or group at a height, that may be there. Several can share a bit. */
typedef struct {
  int stack;
  uint32_t left;                  /* by the height where each tile began */
  uint32_t taken;                 /* its cells, with the solid ones */
  uint32_t stacked;               /* its tiles that have a match right above, as in `left` */
  uint8_t heights[LL_STACK_BITS]; /* by where a tile began, where it is */
  uint32_t groups;                /* filter: its tiles */
  uint32_t exposed[2];            /* filters by half of the heights: those that a path there can turn to */
  uint32_t uncovered[2];          /* likewise: the next stack's tiles that may be beside its free cells */
  uint32_t faces[2];              /* filters with heights: those that the stack before, or after, may match */
} LlValue;

/* Where a group is in one stack. */
typedef struct {
  uint32_t tiles; /* as in `left` */
  uint32_t track; /* the cells that they may ever take */
} LlGroupInStack;

typedef struct {
  const LlStackLayout *layout;
  LlValue *items;
  int count, capacity;
  uint32_t halves[2]; /* the lower heights, and the upper */
  uint16_t *slots;    /* the values' indices, hashed by stack and tiles left; 0 is none */
  int16_t groups[LL_STACK_BITS][LL_STACK_BITS]; /* by stack, then the height where a tile began */
  uint32_t start[LL_STACK_BITS];                /* by stack: its tiles at the start */
  uint32_t leading[LL_STACK_BITS];              /* those with a match higher up, or in a later stack */
  LlGroupInStack *places;                       /* by group, then stack */
  uint8_t *last_stacks;                         /* by group: the last that has any of it */
} LlValues;

/* The struct must be zeroed. */
void ll_values_init(LlValues *values, LlArena *arena, const LlStackLayout *layout, size_t bytes);

/* Finds or adds a value. The caller sees to it that there is room. */
LlValueId ll_value_id(LlValues *values, int stack, uint32_t left);

static inline const LlValue *ll_value(const LlValues *values, LlValueId id) {
  return &values->items[(uint16_t)id];
}

static inline LlGroupInStack ll_group_in_stack(const LlValues *values, int group, int stack) {
  return values->places[group * LL_STACK_BITS + stack];
}

/* The cells of a stack that can be reached along it from one, which is included. */
LL_ALWAYS_INLINE uint32_t ll_run_around(uint32_t taken, int height) {
  return (uint32_t)ll_word_reach(taken | ll_bit(LL_STACK_BITS), height);
}

static inline uint32_t ll_group_filter(int group) { return 1U << (group & 31); }
static inline uint32_t ll_face_filter(int group, int height) { return 1U << ((group * 7 + height) & 31); }

#endif
