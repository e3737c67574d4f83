/* What sets a board apart from the classic game, as a set of bits.
 *
 * A fast path, or a proof that holds only for some games, names the features that it serves, and a board
 * with any other takes the general path. Every key of the rules and every cover has a bit without being
 * listed here, so a new one is slow until it is named, but never wrong. */
#ifndef LL_FEATURES_H
#define LL_FEATURES_H

#include "engine/rules.h"

typedef uint32_t LlFeatures;

/* The rule with this key is not at its default, as in LL_RULE(SLIDES). */
#define LL_RULE(key) ((LlFeatures)1 << LL_##key##_KEY)

/* Some tile has this cover, as in LL_COVER(LL_ICE). */
#define LL_COVER(cover) ((LlFeatures)1 << (LL_RULE_KEYS + (cover)))

/* There are stones, and rules that can move them. Otherwise a stone is as good as a wall. */
#define LL_LOOSE_STONES LL_COVER(LL_COVERS)

/* The rules that decide which kinds match, and nothing else. */
#define LL_MATCH_RULES (LL_RULE(CLASSES) | LL_RULE(PAIRS))

/* The rules under which no tile ever moves, so that a removal never closes a link. */
#define LL_STILL_RULES                                                                                       \
  (LL_RULE(BORDER) | LL_RULE(TURNS) | LL_RULE(ICE) | LL_RULE(NEIGHBOURS) | LL_MATCH_RULES)

static inline bool ll_serves(LlFeatures served, LlFeatures features) { return (features & ~served) == 0; }

static inline LlFeatures ll_rule_features(const LlRules *rules) {
  LlFeatures features = 0;
  for (int key = 0; key < LL_RULE_KEYS; key++)
    features |= (LlFeatures)(ll_rule_value(rules, &ll_rule_keys[key]) != ll_rule_keys[key].usual) << key;
  return features;
}

#endif
