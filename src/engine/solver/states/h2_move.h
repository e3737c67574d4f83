/* One step of the h^2 test: what a move, from given facts, adds to the table.
 *
 * A move fixes the facts of its own stacks and group, but its path depends on other stacks too. Its *context*
 * is every fact that is compatible with all of its own. For each bridge that could join the tiles:
 *
 * 1. Strike out of the context the facts that block the bridge.
 * 2. Strike out those that are mutex with all that is left of some variable, until none is (arc consistency).
 * 3. If every variable still has a fact, the move is possible, and its results are compatible with all that
 *    is left.
 *
 *   . B B .     With a closed border, A-A needs a bridge across both middle stacks.
 *   A C C A     That strikes out their full facts, and keeps those that follow B-B or C-C.
 *
 * So "stack 1 is empty" stays mutex with "stack 2 is full", though A-A does not touch stack 2. */
#ifndef LL_H2_MOVE_H
#define LL_H2_MOVE_H

#include "engine/solver/states/h2_table.h"

/* Adds every result that a link between two tiles could have. `facts` has one fact of each tile's stack and
 * one of their group's variable, which must be compatible and hold both tiles. */
void ll_h2_apply_move(LlH2Table *table, const int *ranks, const int *facts);

#endif
