/* The lanes, 512 wide. Vectors here are another type than elsewhere, so the amalgamation leaves this out. */
#include "engine/bots/lanes.h"

#ifdef LL_HAVE_OTHER_WIDTHS
#define LL_VECTOR_BYTES 64
#define LL_LANE_TARGET LL_TARGET_AVX512
#include "engine/bots/lane_games.h"

LlGames ll_lanes_avx512(const LlLanePlan *plan, const LlPlayoutOptions *options) {
  return games_in_lanes(plan, options);
}
#endif
