/* The lanes at the usual width of a vector, and the choice of lanes. */
#include "engine/bots/lanes.h"

#include "engine/bots/lane_games.h"

static bool advance_portably(void *state, LlTally *tally) { return advance_lanes((Lanes *)state, tally); }
LL_TARGET_AVX2 static bool advance_with_avx2(void *state, LlTally *tally) {
  return advance_lanes((Lanes *)state, tally);
}

LlGames ll_lanes(LlArena *arena, const LlBoard *board, const LlPlayoutOptions *options, int64_t games) {
  const LlGames none = {NULL, 0, NULL, NULL};
  int in_a_pass = games < LANE_COUNT ? (int)games : (int)LANE_COUNT;
  /* The near bot slows the lanes about twice as much as it does single games. */
  const LlLanePlan *plan =
      ll_lane_plan(arena, board, options->bot == LL_BOT_NEAR ? in_a_pass / 2 : in_a_pass);
  if (!plan)
    return none;
#ifdef LL_HAVE_AVX512
  /* A pass over the wider lanes takes longer than one over these, and less than two. */
  if (board->rules.kernel == LL_KERNEL_AVX512 && games > LANE_COUNT)
    return ll_lanes_avx512(plan, options);
#endif
  return games_in_lanes(plan, options,
                        board->rules.kernel >= LL_KERNEL_AVX2 ? advance_with_avx2 : advance_portably);
}
