/* How the bots choose among the moves that a play has listed. */
#ifndef LL_CHOICE_H
#define LL_CHOICE_H

#include "engine/base/rng.h"
#include "engine/play.h"

typedef enum { LL_BOT_RANDOM, LL_BOT_NEAR } LlBot;

/* There must be a move. It draws once. */
LlPair ll_bot_move(const LlPlay *play, LlBot bot, LlRng *rng);

#endif
