#include "engine/covers.h"

#include <assert.h>

static_assert(LL_COVERS <= 1 << LL_COVER_BITS, "a piece has too few bits for its cover");

const LlCover ll_covers[LL_COVERS] = {
    {"", "", 1, "", "", LL_BARE},
    {"ice", "*", 1, "frozen", "thawed", LL_BARE},
    {"ice", "**", 2, "frozen", "thawed", LL_ICE},
    {"ice", "***", 3, "frozen", "thawed", LL_ICE + 1},
    {"ice", "****", 4, "frozen", "thawed", LL_ICE + 2},
    {"locks", "&", 1, "locked", "unlocked", LL_LOCK},
    {"locks", "&&", 2, "locked", "unlocked", LL_LOCK + 1},
    {"locks", "&&&", 3, "locked", "unlocked", LL_LOCK + 2},
    {"locks", "&&&&", 4, "locked", "unlocked", LL_LOCK + 3},
    {"hidden", "~", 1, "hidden", "revealed", LL_BARE},
};
