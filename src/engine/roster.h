/* A board's tiles, sorted by group and then by place. A tile's index here is its *rank*. */
#ifndef LL_ROSTER_H
#define LL_ROSTER_H

#include "engine/board.h"

typedef struct {
  int tiles, groups;
  LlCell *cells;    /* by rank */
  uint8_t *halves;  /* by rank; see LlMatch */
  int *group_of;    /* by rank; groups are numbered from 0 */
  int *group_start; /* each group's first rank, and `tiles` after the last */
} LlRoster;

LlRoster ll_roster(LlArena *arena, const LlBoard *board);

static inline int ll_group_size(const LlRoster *roster, int group) {
  return roster->group_start[group + 1] - roster->group_start[group];
}

int ll_largest_group(const LlRoster *roster);

/* How many pairs lie within groups. */
int64_t ll_roster_pairs(const LlRoster *roster);

/* Whether every tile could have a partner, wherever they stand. */
bool ll_roster_pairs_up(const LlRoster *roster);

#endif
