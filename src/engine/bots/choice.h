/* How the bots choose among the moves that a play has listed. */
#ifndef LL_CHOICE_H
#define LL_CHOICE_H

#include "engine/base/rng.h"
#include "engine/play.h"

typedef enum { LL_BOT_RANDOM, LL_BOT_NEAR } LlBot;

/* A move costs its length, and this for each turn. */
enum { LL_TURN_COST = 2 };

/* The near bot notices a move in inverse proportion to the square of its cost. */
static inline uint32_t ll_near_weight(int cost) {
  uint32_t root = (uint32_t)ll_min(2 + cost, UINT16_MAX);
  return 1 + (1U << 20) / (root * root);
}

/* There must be a move. It draws once. */
LlPair ll_bot_move(const LlPlay *play, LlBot bot, LlRng *rng);

#endif
