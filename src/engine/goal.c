#include "engine/goal.h"

LlGoal ll_goal_copy(LlArena *arena, const LlGoal *goal) {
  LlGoal copy = *goal;
  copy.quotas = (LlQuota *)ll_duplicate(arena, goal->quotas, (size_t)goal->quota_count * sizeof(LlQuota));
  return copy;
}

static LlQuota *quota_for(const LlGoal *goal, int32_t kind) {
  for (int i = 0; i < goal->quota_count; i++)
    if (goal->quotas[i].kind == kind)
      return &goal->quotas[i];
  return NULL;
}

void ll_goal_step(LlGoal *goal, const LlBoard *board, LlMove move, int direction) {
  goal->fewest_moves -= direction;
  goal->most_moves -= direction;
  for (int end = 0; end < 2; end++) {
    LlQuota *quota = quota_for(goal, ll_piece(board, end == 0 ? move.first : move.second)->kind);
    if (quota)
      quota->count -= direction;
  }
}

/* A move takes two tiles of one kind, unless classes or pairs let it serve two quotas. */
int ll_moves_needed(const LlGoal *goal, const LlBoard *board) {
  int64_t tiles = 0;
  for (int i = 0; i < goal->quota_count; i++) {
    int count = ll_max(goal->quotas[i].count, 0);
    tiles += count + (board->rules.match_count == 0 ? count % 2 : 0);
  }
  if (goal->clear && tiles < board->tiles)
    tiles = board->tiles;
  return ll_max(goal->fewest_moves, tiles > INT32_MAX ? INT32_MAX : (int)((tiles + 1) / 2));
}

LlStanding ll_standing(const LlGoal *goal, const LlBoard *board) {
  return ll_moves_needed(goal, board) == 0 ? LL_WON : goal->most_moves == 0 ? LL_OUT_OF_MOVES : LL_UNDER_WAY;
}

bool ll_goal_is_out_of_reach(const LlGoal *goal, const LlBoard *board) {
  for (int i = 0; i < goal->quota_count; i++)
    if (ll_count_kind(board, goal->quotas[i].kind) < goal->quotas[i].count)
      return true;
  return ll_moves_needed(goal, board) > ll_min(goal->most_moves, board->tiles / 2);
}

bool ll_clearing_wins(const LlGoal *goal, const LlBoard *board) {
  return goal->most_moves >= (board->tiles + 1) / 2 && !ll_goal_is_out_of_reach(goal, board);
}

bool ll_only_clearing_wins(const LlGoal *goal, const LlBoard *board) {
  return 2 * (int64_t)ll_moves_needed(goal, board) == board->tiles && ll_clearing_wins(goal, board);
}
