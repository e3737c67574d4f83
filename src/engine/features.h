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
#define LL_ANY_COVER (LL_COVER(LL_COVERS) - LL_COVER(LL_BARE))

/* There are stones, and rules that can move them. Otherwise a stone is as good as a wall. */
#define LL_LOOSE_STONES LL_COVER(LL_COVERS)

/* Some gravity is along a diagonal. */
#define LL_DIAGONAL_GRAVITY (LL_LOOSE_STONES << 1)

/* Some power takes tiles, so a move may remove more than two. Some power breaks stones. */
#define LL_TAKING (LL_LOOSE_STONES << 2)
#define LL_BREAKING (LL_LOOSE_STONES << 3)

/* Tiles wait behind a cell. Some wait behind one that holds no tile, so they may come to close a link. */
#define LL_WAITING (LL_LOOSE_STONES << 4)
#define LL_WAITING_FOR_ROOM (LL_LOOSE_STONES << 5)

/* The rules that decide which kinds match. Powers go with them, since each that bears on the board has a bit
 * of its own, or in the case of a key its lock's. */
#define LL_MATCH_RULES (LL_RULE(CLASSES) | LL_RULE(PAIRS) | LL_RULE(POWERS))

/* The rules under which no tile ever moves, so that a removal never closes a link. */
#define LL_STILL_RULES                                                                                       \
  (LL_RULE(BORDER) | LL_RULE(TURNS) | LL_RULE(ICE) | LL_RULE(NEIGHBOURS) | LL_MATCH_RULES)

/* With those, the boards on which a removal can only help. */
#define LL_STILL_BOARDS (LL_STILL_RULES | LL_ANY_COVER | LL_WAITING)

/* The rules that act only after a move, and so have no say in which moves are legal. */
#define LL_AFTERMATH                                                                                         \
  (LL_RULE(GRAVITY) | LL_RULE(ICE) | LL_RULE(BELTS) | LL_DIAGONAL_GRAVITY | LL_TAKING | LL_BREAKING)

static inline bool ll_serves(LlFeatures served, LlFeatures features) { return (features & ~served) == 0; }

static inline LlFeatures ll_rule_features(const LlRules *rules) {
  LlFeatures features = 0;
  for (int key = 0; key < LL_RULE_KEYS; key++)
    features |= (LlFeatures)(ll_rule_value(rules, &ll_rule_keys[key]) != ll_rule_keys[key].usual) << key;
  for (int i = 0; i < rules->region_count; i++)
    features |= rules->regions[i].side >= LL_SIDES ? LL_DIAGONAL_GRAVITY : 0;
  for (int i = 0; i < rules->power_count; i++)
    features |= (rules->powers[i].takes ? LL_TAKING : 0) | (rules->powers[i].breaks ? LL_BREAKING : 0);
  return features;
}

#endif
