/* Sets of an outlook's states. `size` is how many of their vectors are in use. */
#ifndef LL_STATE_SET_H
#define LL_STATE_SET_H

#include "engine/base/vector.h"

enum { LL_MAX_STATES = 2048 };

typedef union {
  LlBits vectors[LL_MAX_STATES / LL_VECTOR_BITS];
  uint64_t words[LL_MAX_STATES / LL_WORD_BITS];
} LlStateSet;

LL_ALWAYS_INLINE bool ll_sets_meet(const LlStateSet *a, const LlStateSet *b, int size) {
  LlBits common = {0};
  for (int i = 0; i < size; i++)
    common |= a->vectors[i] & b->vectors[i];
  return ll_any_bit(&common);
}

LL_ALWAYS_INLINE bool ll_set_exceeds(const LlStateSet *set, const LlStateSet *known, int size) {
  LlBits news = {0};
  for (int i = 0; i < size; i++)
    news |= set->vectors[i] & ~known->vectors[i];
  return ll_any_bit(&news);
}

/* Returns whether any are left. The result may be the set itself. */
LL_ALWAYS_INLINE bool ll_subtract_set(LlStateSet *result, const LlStateSet *set, const LlStateSet *dropped,
                                      int size) {
  LlBits left = {0};
  for (int i = 0; i < size; i++)
    left |= result->vectors[i] = set->vectors[i] & ~dropped->vectors[i];
  return ll_any_bit(&left);
}

#endif
