#include "engine/covers.h"

#include <assert.h>

static_assert(LL_COVERS <= 1 << LL_COVER_BITS, "a piece has too few bits for its cover");

const LlCover ll_covers[LL_COVERS] = {
    {"", "", "", "", LL_BARE},
    {"ice", "*", "frozen", "thawed", LL_BARE},
};
