#include "engine/deal/errands.h"

#include <stdlib.h>

/* A power that takes tiles spares those of any power, so then even a clock must be known to the shape. */
int ll_errand_moves(const LlBoard *board, const LlGoal *goal, int32_t kind) {
  const LlPower *power = ll_power_of(&board->rules, kind);
  for (int i = 0; goal && i < goal->quota_count; i++)
    if (goal->quotas[i].is_fuse && goal->quotas[i].kind == kind)
      return ll_max(1, ll_min(goal->quotas[i].moves, board->tiles / 2));
  return power && (power->opens || power->breaks || ll_takes_extra_tiles(board)) ? board->tiles / 2 : 0;
}

void ll_add_errand(LlArena *arena, LlErrands *errands, const LlPiece tiles[2], int moves, LlRng *rng) {
  int drawn = ll_rng_below(rng, 2 * moves);
  LlErrand errand = {{tiles[drawn & 1], tiles[~drawn & 1]}, drawn / 2, errands->count};
  LL_RESERVE(arena, LlErrand, errands, errands->count + 1);
  errands->items[errands->count++] = errand;
}

/* Until an errand runs, `pair` is its number, which breaks ties alike on every machine. */
static int compare_errands(const void *left, const void *right) {
  const LlErrand *a = (const LlErrand *)left, *b = (const LlErrand *)right;
  return a->due != b->due ? a->due - b->due : a->pair - b->pair;
}

void ll_schedule_errands(LlErrands *errands) {
  if (errands->count > 1)
    qsort(errands->items, (size_t)errands->count, sizeof(LlErrand), compare_errands);
  for (int i = errands->count - 2; i >= 0; i--)
    errands->items[i].due = ll_min(errands->items[i].due, errands->items[i + 1].due - 1);
}
