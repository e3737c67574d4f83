/* The lanes, 128 wide, for x86-64 without AVX2. Vectors here are another type than elsewhere, so the
 * amalgamation leaves this out. */
#include "engine/bots/lanes.h"

#ifdef LL_HAVE_OTHER_WIDTHS
#define LL_VECTOR_BYTES 16
#define LL_LANE_TARGET
#include "engine/bots/lane_games.h"

LlGames ll_lanes_sse2(const LlLanePlan *plan, const LlPlayoutOptions *options) {
  return games_in_lanes(plan, options);
}
#endif
