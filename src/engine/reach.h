/* The cells that a power reaches. */
#ifndef LL_REACH_H
#define LL_REACH_H

#include "engine/board.h"

typedef struct {
  LlSpan lines[2][2]; /* rectangles, each as its rows and its columns */
  int count;
} LlPatches;

static inline LlPatches ll_patches(const LlBoard *board, LlReach reach, LlCell from) {
  LlPatches patches = {{{{0, 0}}}, reach == LL_NOWHERE ? 0 : reach == LL_CROSS ? 2 : 1};
  for (int patch = 0; patch < patches.count; patch++)
    for (int axis = 0; axis < 2; axis++) {
      int size = board->occupancy.size[axis], line = ll_line(from, axis);
      int narrow_axis = reach == LL_CROSS ? patch : reach == LL_ROW ? (int)LL_ROWS : (int)LL_COLS;
      int spread = reach == LL_AROUND ? 1 : reach != LL_EVERYWHERE && axis == narrow_axis ? 0 : size;
      patches.lines[patch][axis].low = ll_max(line - spread, 1);
      patches.lines[patch][axis].high = ll_min(line + spread, size);
    }
  return patches;
}

#endif
