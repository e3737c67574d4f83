/* Proves a board unsolvable without listing its positions, by the relaxation that planning research calls
 * h^2. It serves one direction of gravity, on a board at rest.
 *
 * A lost board is slow to search, because unrelated moves multiply the positions. But a position is only a
 * list of *facts*, one for each stack and each group of four, which say what tiles it has left. This test
 * collects the facts that play may reach, and which two of them may hold together. Unrelated moves only add
 * to those pairs. Two facts that are never found together are *mutex*.
 *
 *   B C     At the start, the facts are BAC for stack 1 and CAB for stack 2.
 *   A A     A-A adds BC and CB. They are compatible with each other, and mutex with those two.
 *   C B     No move is possible from BC with CB, so the collection is complete.
 *
 * A move counts as possible unless the mutexes rule it out, so the collection covers every position that play
 * can reach, and usually more. If it stops growing before every stack can be empty, as here, the board is
 * unsolvable. Otherwise it proves nothing.
 *
 * h2_table.h holds the collection, h2_move.h applies one move to it, and h2.c repeats that to a fixed point.
 *
 * It earns its place on large boards that are lost. Of 300 uniform 24x12 deals in fours with gravity down,
 * given a second each on one thread, the solver decides 288 with it and 225 without, and the median takes 2
 * ms against 53 ms. */
#ifndef LL_H2_H
#define LL_H2_H

#include "engine/solver/method.h"
#include "engine/stacks.h"

/* The tiles must fall and be at rest. It never answers "solvable", and spends no nodes once it is clear that
 * it can prove nothing. */
LlMethod ll_h2_test(LlArena *arena, const LlStackLayout *layout, LlKernel kernel);

#endif
