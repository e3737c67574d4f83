#ifndef LL_PAIRING_H
#define LL_PAIRING_H

#include "engine/play.h"
#include "engine/solver/method.h"

/* Whether the groups are small enough, and the arena large enough, to give each two tiles a variable. */
bool ll_pairing_fits(const LlPlay *play);

/* No removal may ever close a link. `plain_links` promises that ll_word_linked alone says whether two
 * matching tiles can go, which allows the fast path of vector_links.h. */
LlMethod ll_pairing_search(LlPlay *play, bool plain_links, uint64_t seed);

#endif
