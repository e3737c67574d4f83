/* Digests that are the same on every machine and in every release. Stored saves and codes hold them, so
 * anything new must count only where a board has it. */
#ifndef LL_DIGEST_H
#define LL_DIGEST_H

#include "engine/board.h"

/* Of the size, the cells, the waiting tiles and the rules. */
uint64_t ll_board_digest(const LlBoard *board);
uint64_t ll_rules_digest(uint64_t digest, const LlRules *rules);

#endif
