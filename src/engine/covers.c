#include "engine/covers.h"

#include <assert.h>

static_assert(LL_COVERS <= 1 << LL_COVER_BITS, "a piece has too few bits for its cover");

const LlCover ll_covers[LL_COVERS] = {
    {"", "", "", "", 1, LL_BARE},
    {"ice", "*", "frozen", "thawed", 1, LL_BARE},
    {"ice", "**", "frozen", "thawed", 2, LL_ICE},
    {"ice", "***", "frozen", "thawed", 3, LL_ICE + 1},
    {"ice", "****", "frozen", "thawed", 4, LL_ICE + 2},
    {"locks", "&", "locked", "unlocked", 1, LL_LOCK},
    {"locks", "&&", "locked", "unlocked", 2, LL_LOCK + 1},
    {"locks", "&&&", "locked", "unlocked", 3, LL_LOCK + 2},
    {"locks", "&&&&", "locked", "unlocked", 4, LL_LOCK + 3},
    {"hidden", "~", "hidden", "revealed", 1, LL_BARE},
};
