/* The lanes at the usual width of a vector, and the choice of lanes. */
#include "engine/bots/lane_games.h"
#include "engine/bots/lane_steps.h"

static void list_portably(const Lanes *lanes, LaneCount *moves) { list_in_lanes(lanes, moves); }
static void apply_portably(const Lanes *lanes, const LaneCount *index, int bits, int drops) {
  apply_in_lanes(lanes, index, bits, drops);
}

LL_TARGET_AVX2 static void list_with_avx2(const Lanes *lanes, LaneCount *moves) {
  list_in_lanes(lanes, moves);
}
LL_TARGET_AVX2 static void apply_with_avx2(const Lanes *lanes, const LaneCount *index, int bits, int drops) {
  apply_in_lanes(lanes, index, bits, drops);
}

LlLanes ll_lanes(LlPlay *play, int64_t games) {
  const LaneSteps portable = {list_portably, apply_portably}, avx2 = {list_with_avx2, apply_with_avx2};
  LlKernel kernel = play->board->rules.kernel;
  /* A pass over the wider lanes takes longer than one over these, and less than two. */
  if (kernel == LL_KERNEL_AVX512 && games > LANE_COUNT) {
#ifdef LL_HAVE_AVX512
    return ll_lanes_avx512(play);
#endif
  }
  return lanes_with_steps(play, kernel >= LL_KERNEL_AVX2 ? avx2 : portable);
}
