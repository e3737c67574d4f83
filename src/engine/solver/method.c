/* Every choice that the solver makes by the rules. The searches choose further only by size and shape. */
#include "engine/solver/method.h"

#include "engine/solver/goal_search.h"
#include "engine/solver/pairing/pairing.h"
#include "engine/solver/portfolio.h"
#include "engine/solver/states/states.h"

static LlMethod clearing_method(LlArena *arena, const LlBoard *board, uint64_t seed) {
  LlPlay *play = ll_play_new(arena, board);
  LlFeatures features = ll_board_features(board);
  if (ll_serves(LL_STILL_BOARDS, features) && ll_pairing_fits(play))
    return ll_pairing_search(play, board->traits.word_links && ll_serves(LL_STILL_RULES, features), seed);
  return ll_suits_stacks(play) ? ll_portfolio(play, ll_stack_layout_new(play), seed)
                               : ll_state_search(play, NULL, NULL, seed);
}

LlMethod ll_choose_method(LlArena *arena, const LlBoard *board, const LlGoal *goal, uint64_t seed) {
  if (ll_only_clearing_wins(goal, board))
    return clearing_method(arena, board, seed);
  bool tells = (ll_clearing_wins(goal, board) || (goal->clear && !ll_takes_extra_tiles(board))) &&
               ll_might_clear(arena, board);
  return ll_goal_search(arena, board, goal, tells ? clearing_method : NULL, seed);
}
