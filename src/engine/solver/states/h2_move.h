/* One step of the refuter: what a move, from given states, adds to an outlook. */
#ifndef LL_H2_MOVE_H
#define LL_H2_MOVE_H

#include "engine/solver/states/h2_table.h"

/* Adds every result that a link between two tiles could have. `states` has one state of each tile's stack and
 * one of their group's part, which must go together and hold both tiles. */
void ll_h2_apply_move(LlH2Table *table, const int *ranks, const int *facts);

#endif
