/* Proves a board unsolvable by collecting every position that play can reach, without listing them. It serves
 * stacks at rest.
 *
 * Where stacks are long, most moves are near the two outer ones, and have little to do with each other. Their
 * combinations make hundreds of millions of positions on a board that never opens up. A decision diagram
 * (diagram.h) holds those in some hundreds of thousands of edges, and makes a move in many of them at once
 * (seeking.h).
 *
 * It is filled in the order that model checking calls *saturation*: a set is closed under all the moves
 * within its own stacks before any move from an earlier stack is made in it. That keeps the diagram near its
 * final size throughout. If the empty board is not in the result, the board is unsolvable.
 *
 *   stack_values.h   what one stack can hold
 *   diagram.h        sets of positions
 *   operations.h     how work on them pauses, and their union
 *   seeking.h        a move between two stacks
 *   saturation.c     all the moves, until no position is new */
#ifndef LL_SATURATION_H
#define LL_SATURATION_H

#include "engine/solver/method.h"
#include "engine/stacks.h"

enum { LL_LEAST_SATURATION_BYTES = 4 << 20 };

/* It never answers "solvable". Once it has reached the empty board or outgrown `bytes`, it gives its sets
 * back to the arena and spends no more nodes. */
LlMethod ll_saturation(LlArena *arena, const LlStackLayout *layout, size_t bytes);

#endif
