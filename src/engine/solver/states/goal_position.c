/* The general position, for a goal that may be met with tiles left. It leaves out the moves that cannot
 * matter, and prefers those near the tiles that the goal asks for.
 *
 * The tiles that are left tell what the moves took. They also tell how many were made, unless powers take
 * tiles, and then a key counts the moves too if the goal does. */
#include "engine/solver/states/blockers.h"
#include "engine/solver/states/position.h"
#include "engine/wanted.h"

/* Scores, in tiles disturbed. */
enum { PER_CELL_AWAY = 6, MOST_CELLS_AWAY = 1000 };

typedef struct {
  LlPlay *play;
  LlPosition general;
  LlGoal *goal;
  LlCells wanted;
  bool still; /* no removal ever closes a link */
  bool counts_moves;
  LlBlockers *blockers; /* NULL where they prove nothing */
} GoalPosition;

static bool finishes_group(const LlPlay *play, const LlCandidate *candidate) {
  const LlRoster *roster = &play->roster;
  int group = roster->group_of[candidate->first], left = 0;
  for (int rank = roster->group_start[group]; rank < roster->group_start[group + 1] && left <= 2; rank++)
    left += ll_play_has(play, rank);
  return left == 2;
}

/* With moves to spare on a still board, the last two tiles of a group may as well go at once. Any win can be
 * made to start so, and one that has no need of it is only a move longer. */
static void keep_one_if_forced(const GoalPosition *position, LlCandidates *candidates, int first) {
  if (!position->still || position->goal->most_moves < position->play->board->tiles / 2 ||
      ll_has_burning_fuse(position->goal))
    return;
  for (int i = first; i < candidates->count; i++)
    if (finishes_group(position->play, &candidates->items[i])) {
      candidates->items[first] = candidates->items[i];
      candidates->count = first + 1;
    }
}

static bool is_hopeless_position(const GoalPosition *position) {
  const LlGoal *goal = position->goal;
  return ll_standing(goal, position->play->board) != LL_UNDER_WAY ||
         ll_goal_is_out_of_moves(goal, position->play->board) ||
         (position->blockers && ll_blockers_rule_out(position->blockers, goal));
}

static void list_for_goal(void *state, LlCandidates *candidates) {
  GoalPosition *position = (GoalPosition *)state;
  if (is_hopeless_position(position))
    return;
  int first = candidates->count;
  ll_find_wanted(position->play->arena, position->goal, position->play->board, &position->wanted);
  position->general.list(position->general.state, candidates);
  keep_one_if_forced(position, candidates, first);
  for (LlCandidate *candidate = candidates->items + first; candidate < candidates->items + candidates->count;
       candidate++)
    candidate->score =
        -PER_CELL_AWAY * ll_min(ll_distance_to_wanted(candidate->move, &position->wanted), MOST_CELLS_AWAY);
  ll_report_work(position->play->arena, (int64_t)position->wanted.count * (candidates->count - first));
}

static void step_goal(const GoalPosition *position, int direction) {
  LlJournal move = ll_play_last(position->play);
  ll_goal_step(position->goal, &move, direction);
}

/* No piece has a number whose upper half is all ones. */
static LlKey key_of_move(int number) { return ll_key_of(~(uint64_t)number); }

static bool make_for_goal(void *state, const LlCandidate *candidate, const LlTranspositions *table,
                          LlKey *key) {
  const GoalPosition *position = (const GoalPosition *)state;
  if (position->counts_moves)
    *key = ll_key_xor(*key, key_of_move(position->play->move_starts.count));
  if (!position->general.make(position->general.state, candidate, table, key))
    return false;
  step_goal(position, 1);
  return true;
}

static void unmake_for_goal(void *state, const LlCandidate *candidate, bool lost) {
  const GoalPosition *position = (const GoalPosition *)state;
  step_goal(position, -1);
  position->general.unmake(position->general.state, candidate, lost);
}

LlPosition ll_goal_position(LlPlay *play, LlGoal *goal) {
  GoalPosition *state = LL_NEW_ZEROED(play->arena, GoalPosition, 1);
  state->play = play;
  state->general = ll_general_position(play, goal->quota_count > 0);
  state->goal = goal;
  LlFeatures features = ll_board_features(play->board);
  state->still = ll_serves(LL_STILL_BOARDS, features);
  state->counts_moves =
      ll_takes_extra_tiles(play->board) &&
      (goal->fewest_moves > 0 || ll_has_burning_fuse(goal) || goal->most_moves < play->board->tiles / 2);
  state->blockers = ll_serves(LL_STILL_RULES | LL_ANY_COVER, features) ? ll_blockers_new(play, goal) : NULL;
  LlPosition position = {state, list_for_goal, make_for_goal, unmake_for_goal, NULL, NULL};
  return position;
}
