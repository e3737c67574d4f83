#include "engine/goal.h"

LlGoal ll_goal_copy(LlArena *arena, const LlGoal *goal) {
  LlGoal copy = *goal;
  copy.quotas = (LlQuota *)ll_duplicate(arena, goal->quotas, (size_t)goal->quota_count * sizeof(LlQuota));
  return copy;
}

void ll_goal_restore(LlGoal *copy, const LlGoal *original) {
  LlQuota *quotas = copy->quotas;
  *copy = *original;
  copy->quotas = quotas;
  for (int i = 0; i < original->quota_count; i++)
    quotas[i] = original->quotas[i];
}

void ll_goal_step(LlGoal *goal, const LlJournal *move, int direction) {
  goal->fewest_moves -= direction;
  goal->most_moves -= direction;
  for (LlQuota *quota = goal->quotas; quota < goal->quotas + goal->quota_count; quota++) {
    quota->moves -= direction;
    for (const LlChange *change = move->items; change < move->items + move->count; change++)
      quota->count -= change->type == LL_REMOVED && change->piece.kind == quota->kind ? direction : 0;
  }
}

bool ll_has_burning_fuse(const LlGoal *goal) {
  for (int i = 0; i < goal->quota_count; i++)
    if (ll_is_burning(&goal->quotas[i]))
      return true;
  return false;
}

static int moves_for_tiles(const LlBoard *board, int64_t tiles) {
  return ll_takes_extra_tiles(board) ? tiles > 0 : tiles > INT32_MAX ? INT32_MAX : (int)((tiles + 1) / 2);
}

/* A move takes two tiles of one kind, unless classes or pairs let it serve two quotas. */
int ll_moves_needed(const LlGoal *goal, const LlBoard *board) {
  int64_t tiles = 0;
  for (int i = 0; i < goal->quota_count; i++) {
    int count = goal->quotas[i].is_fuse ? 0 : ll_max(goal->quotas[i].count, 0);
    tiles += count + (board->rules.match_count == 0 ? count % 2 : 0);
  }
  if (goal->clear && tiles < board->tiles)
    tiles = board->tiles;
  return ll_max(goal->fewest_moves, moves_for_tiles(board, tiles));
}

int ll_moves_for_quota(const LlGoal *goal, const LlQuota *quota, const LlBoard *board) {
  if (!quota->is_fuse)
    return goal->most_moves;
  return goal->clear || ll_moves_needed(goal, board) > quota->moves ? quota->moves : (int)LL_NO_MOVE_LIMIT;
}

LlStanding ll_standing(const LlGoal *goal, const LlBoard *board) {
  if (ll_moves_needed(goal, board) == 0)
    return LL_WON;
  for (int i = 0; i < goal->quota_count; i++)
    if (ll_is_burning(&goal->quotas[i]) && goal->quotas[i].moves <= 0)
      return LL_BURNT_OUT;
  return goal->most_moves == 0 ? LL_OUT_OF_MOVES : LL_UNDER_WAY;
}

bool ll_goal_is_out_of_moves(const LlGoal *goal, const LlBoard *board) {
  for (const LlQuota *quota = goal->quotas; quota < goal->quotas + goal->quota_count; quota++)
    if (ll_is_burning(quota) && moves_for_tiles(board, quota->count) > ll_moves_for_quota(goal, quota, board))
      return true;
  return ll_moves_needed(goal, board) > ll_min(goal->most_moves, board->tiles / 2);
}

bool ll_goal_is_out_of_reach(const LlGoal *goal, const LlBoard *board) {
  for (int i = 0; i < goal->quota_count; i++)
    if (ll_count_kind(board, goal->quotas[i].kind) < goal->quotas[i].count)
      return true;
  return ll_goal_is_out_of_moves(goal, board);
}

bool ll_clearing_wins(const LlGoal *goal, const LlBoard *board) {
  return goal->most_moves >= (board->tiles + 1) / 2 && !ll_goal_is_out_of_reach(goal, board) &&
         !ll_has_burning_fuse(goal) && !ll_takes_extra_tiles(board);
}

bool ll_only_clearing_wins(const LlGoal *goal, const LlBoard *board) {
  return 2 * (int64_t)ll_moves_needed(goal, board) == board->tiles && ll_clearing_wins(goal, board);
}
