#include "engine/solver/goal_search.h"

#include "engine/solver/states/states.h"

enum { NODES_A_TURN = 256 };

typedef struct {
  LlArena *arena;
  const LlBoard *board;
  LlClearingMethod clearing; /* NULL once it has given a verdict that does not count */
  LlVerdict telling;         /* the one that does */
  uint64_t seed;
  LlMethod methods[2]; /* for the goal, and for a clearing once it has had a turn */
  int turn;
  int64_t nodes_in_turn;
} GoalSearch;

static void pass_turn(GoalSearch *search) {
  search->turn = search->clearing && !search->turn;
  search->nodes_in_turn = NODES_A_TURN;
  if (search->turn && !search->methods[1].state)
    search->methods[1] = search->clearing(search->arena, search->board, search->seed);
}

static LlVerdict advance_to_goal(void *state, int64_t *nodes) {
  GoalSearch *search = (GoalSearch *)state;
  while (*nodes > 0) {
    LlVerdict verdict = ll_advance_in_turn(&search->methods[search->turn], nodes, &search->nodes_in_turn);
    if (search->turn && verdict != LL_UNKNOWN && verdict != search->telling)
      search->clearing = NULL;
    else if (verdict != LL_UNKNOWN)
      return verdict;
    if (search->nodes_in_turn == 0 || verdict != LL_UNKNOWN)
      pass_turn(search);
  }
  return LL_UNKNOWN;
}

static void moves_to_goal(void *state, LlMoves *moves) {
  const GoalSearch *search = (const GoalSearch *)state;
  const LlMethod *method = &search->methods[search->turn];
  method->solution(method->state, moves);
}

LlMethod ll_goal_search(LlArena *arena, const LlBoard *board, const LlGoal *goal, LlClearingMethod clearing,
                        uint64_t seed) {
  GoalSearch *search = LL_NEW_ZEROED(arena, GoalSearch, 1);
  search->arena = arena;
  search->board = board;
  search->clearing = clearing;
  search->telling = ll_clearing_wins(goal, board) ? LL_SOLVABLE : LL_UNSOLVABLE;
  search->seed = seed;
  search->methods[0] = ll_state_search(ll_play_new(arena, board), NULL, goal, seed);
  search->nodes_in_turn = NODES_A_TURN;
  LlMethod method = {search, advance_to_goal, moves_to_goal};
  return method;
}
