/* Sets of the h^2 table's facts. `size` is how many of their vectors are in use, so that a small table costs
 * little. */
#ifndef LL_FACT_SET_H
#define LL_FACT_SET_H

#include "engine/base/vector.h"

enum { LL_MAX_FACTS = 2048 };

typedef union {
  LlBits vectors[LL_MAX_FACTS / LL_VECTOR_BITS];
  uint64_t words[LL_MAX_FACTS / LL_WORD_BITS];
} LlFactSet;

LL_ALWAYS_INLINE bool ll_sets_meet(const LlFactSet *a, const LlFactSet *b, int size) {
  LlBits common = {0};
  for (int i = 0; i < size; i++)
    common |= a->vectors[i] & b->vectors[i];
  return ll_any_bit(&common);
}

/* Whether the set has a fact that the other lacks. */
LL_ALWAYS_INLINE bool ll_set_exceeds(const LlFactSet *set, const LlFactSet *other, int size) {
  LlBits fresh = {0};
  for (int i = 0; i < size; i++)
    fresh |= set->vectors[i] & ~other->vectors[i];
  return ll_any_bit(&fresh);
}

/* Returns whether any are left. The result may be the set itself. */
LL_ALWAYS_INLINE bool ll_subtract_set(LlFactSet *result, const LlFactSet *set, const LlFactSet *dropped,
                                      int size) {
  LlBits left = {0};
  for (int i = 0; i < size; i++)
    left |= result->vectors[i] = set->vectors[i] & ~dropped->vectors[i];
  return ll_any_bit(&left);
}

#endif
