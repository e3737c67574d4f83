/* The lanes at the usual width of a vector, and the choice of lanes. */
#include "engine/bots/lanes.h"

#define LL_LANE_TARGET LL_TARGET_AVX2
#include "engine/bots/lane_games.h"

/* On x86-64 the usual width needs AVX2. */
static bool has_lanes(LlKernel kernel) {
#if defined(LL_HAVE_AVX2) && !defined(LL_HAVE_OTHER_WIDTHS)
  return kernel >= LL_KERNEL_AVX2;
#else
  return kernel > LL_KERNEL_GENERAL;
#endif
}

LlGames ll_lanes(LlArena *arena, const LlBoard *board, const LlPlayoutOptions *options, int64_t games) {
  const LlGames none = {NULL, 0, NULL, NULL};
  int in_a_pass = games < LANE_COUNT ? (int)games : (int)LANE_COUNT;
  const LlLanePlan *plan =
      has_lanes(board->rules.kernel) ? ll_lane_plan(arena, board, options->bot, in_a_pass) : NULL;
  if (!plan)
    return none;
#ifdef LL_HAVE_OTHER_WIDTHS
  /* A pass over the widest lanes takes longer than one over these, and less than two. */
  if (board->rules.kernel == LL_KERNEL_AVX512 && games > LANE_COUNT)
    return ll_lanes_avx512(plan, options);
  if (board->rules.kernel < LL_KERNEL_AVX2)
    return ll_lanes_sse2(plan, options);
#endif
  return games_in_lanes(plan, options);
}
