/* What wins a game from some position, and how far a line of moves from there has come.
 *
 * Every part of a goal must hold at once, and the game is won at the first move after which they do. A score
 * is not known here: where it depends only on how many matches are made, it is a least number of moves. */
#ifndef LL_GOAL_H
#define LL_GOAL_H

#include "engine/apply.h"

enum { LL_NO_MOVE_LIMIT = INT32_MAX };

/* So many more tiles of a kind must leave. A *fuse* is no part of winning, but loses the game if they have
 * not left within its moves. */
typedef struct {
  int32_t kind;
  int count;
  bool is_fuse;
  int moves; /* of a fuse */
} LlQuota;

static inline bool ll_is_burning(const LlQuota *quota) { return quota->is_fuse && quota->count > 0; }

typedef struct {
  bool clear;
  int fewest_moves, most_moves;
  int quota_count;
  LlQuota *quotas; /* a kind has at most one, and one fuse */
} LlGoal;

/* How a game stands, apart from whether it has a move. */
typedef enum { LL_UNDER_WAY, LL_WON, LL_BURNT_OUT, LL_OUT_OF_MOVES } LlStanding;

/* The goal of a bare board. */
static inline LlGoal ll_clearing(void) {
  LlGoal goal = {true, 0, LL_NO_MOVE_LIMIT, 0, NULL};
  return goal;
}

LlGoal ll_goal_copy(LlArena *arena, const LlGoal *goal);

/* Makes a copy the same as its original again. */
void ll_goal_restore(LlGoal *copy, const LlGoal *original);

/* Makes the goal that of the position after the move with these changes (1), or before it again (-1). */
void ll_goal_step(LlGoal *goal, const LlJournal *move, int direction);

bool ll_has_burning_fuse(const LlGoal *goal);

/* The moves within which a quota must be met in any game that is won; LL_NO_MOVE_LIMIT for a fuse that a win
 * may come before. */
int ll_moves_for_quota(const LlGoal *goal, const LlQuota *quota, const LlBoard *board);

/* No win takes fewer moves. It is 0 only if the goal is met. */
int ll_moves_needed(const LlGoal *goal, const LlBoard *board);

LlStanding ll_standing(const LlGoal *goal, const LlBoard *board);

/* Whether there are too few moves for a goal that is not yet met, wherever the tiles stand; or too few moves
 * or tiles. */
bool ll_goal_is_out_of_moves(const LlGoal *goal, const LlBoard *board);
bool ll_goal_is_out_of_reach(const LlGoal *goal, const LlBoard *board);

/* Whether every line that clears the board takes two tiles a move and wins, at its end or sooner. */
bool ll_clearing_wins(const LlGoal *goal, const LlBoard *board);

/* Whether no other line does, so that the game is that of the bare board. */
bool ll_only_clearing_wins(const LlGoal *goal, const LlBoard *board);

#endif
