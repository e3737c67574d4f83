/* The lanes, 512 wide. Vectors here are another type than elsewhere, so the amalgamation leaves this out. */
#include "engine/bots/lanes.h"

#ifdef LL_HAVE_AVX512
#define LL_VECTOR_BYTES 64
#include "engine/bots/lane_games.h"
#include "engine/bots/lane_steps.h"

LL_TARGET_AVX512 static void list_with_avx512(const Lanes *lanes, LaneCount *moves) {
  list_in_lanes(lanes, moves);
}
LL_TARGET_AVX512 static void apply_with_avx512(const Lanes *lanes, const LaneCount *index, int bits,
                                               int drops) {
  apply_in_lanes(lanes, index, bits, drops);
}

LlLanes ll_lanes_avx512(LlPlay *play) {
  const LaneSteps avx512 = {list_with_avx512, apply_with_avx512};
  return lanes_with_steps(play, avx512);
}
#endif
