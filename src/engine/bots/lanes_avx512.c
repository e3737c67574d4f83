/* The lanes, 512 wide. Vectors here are another type than elsewhere, so the amalgamation leaves this out. */
#include "engine/bots/lanes.h"

#ifdef LL_HAVE_AVX512
#define LL_VECTOR_BYTES 64
#include "engine/bots/lane_games.h"

LL_TARGET_AVX512 static bool advance_with_avx512(void *state, LlTally *tally) {
  return advance_lanes((Lanes *)state, tally);
}

LlGames ll_lanes_avx512(const LlLanePlan *plan, const LlPlayoutOptions *options) {
  return games_in_lanes(plan, options, advance_with_avx512);
}
#endif
