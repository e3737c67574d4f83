/* Ice that no arrangement of the tiles lets anything thaw. */
#ifndef LL_ICE_H
#define LL_ICE_H

#include "engine/shuffle/table.h"

/* By cell index, the frozen tiles that are proved never to thaw; NULL if there are none. */
const bool *ll_find_lasting_ice(const LlTable *table);

#endif
