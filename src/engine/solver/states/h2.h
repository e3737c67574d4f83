#ifndef LL_H2_H
#define LL_H2_H

#include "engine/solver/method.h"
#include "engine/stacks.h"

/* The tiles must fall and be at rest. It never answers "solvable", and spends no nodes once it is clear that
 * it can prove nothing. */
LlMethod ll_h2_test(LlArena *arena, const LlStackLayout *layout, LlKernel kernel);

#endif
