#include "engine/solver/states/portfolio.h"

#include "engine/solver/states/h2.h"
#include "engine/solver/states/states.h"

/* Most boards are decided within the first turn, and never pay for the h^2 table. */
#ifndef LL_SEARCH_TURN /* The checks shorten it, to bring small boards to the h^2 test. */
#define LL_SEARCH_TURN 512
#endif
enum { SEARCH_TURN = LL_SEARCH_TURN, LONGEST_H2_TURN = 1024, MOST_HALVINGS = 6, H2_BYTES = 2 << 20 };
enum { LAST_STRETCH = 72 }; /* moves */

typedef struct {
  const LlPlay *play;
  const LlStackLayout *layout;
  LlMethod methods[2]; /* the state search, and the h^2 test once it has had a turn */
  int turn;
  int64_t nodes_in_turn;
} Portfolio;

/* The further the search stays from clearing the board, the likelier it is lost. So the test's turn halves
 * with each twelfth of the last stretch that the search gets through, after the first. */
static int h2_turn(const Portfolio *portfolio) {
  int moves = portfolio->layout->tiles / 2, stretch = ll_min(moves, LAST_STRETCH);
  int twelfths = 12 * (ll_state_search_deepest(&portfolio->methods[0]) - (moves - stretch)) / stretch;
  return LONGEST_H2_TURN >> ll_min(ll_max(twelfths - 1, 0), MOST_HALVINGS);
}

static LlVerdict advance_portfolio(void *state, int64_t *nodes) {
  Portfolio *portfolio = (Portfolio *)state;
  LlVerdict verdict = LL_UNKNOWN;
  while (verdict == LL_UNKNOWN && *nodes > 0) {
    LlMethod *method = &portfolio->methods[portfolio->turn];
    if (!method->state)
      *method = ll_h2_test(portfolio->play->arena, portfolio->layout, portfolio->play->board->rules.kernel);
    verdict = ll_advance_in_turn(method, nodes, &portfolio->nodes_in_turn);
    if (portfolio->nodes_in_turn == 0) {
      portfolio->turn = !portfolio->turn;
      portfolio->nodes_in_turn = portfolio->turn ? h2_turn(portfolio) : SEARCH_TURN;
    }
  }
  return verdict;
}

static void portfolio_solution(void *state, LlMoves *moves) {
  const LlMethod *search = &((const Portfolio *)state)->methods[0];
  search->solution(search->state, moves);
}

bool ll_portfolio_fits(const LlArena *arena) { return ll_arena_room(arena) / 8 > H2_BYTES; }

LlMethod ll_portfolio(const LlPlay *play, const LlStackLayout *layout, LlMethod search) {
  Portfolio *portfolio = LL_NEW_ZEROED(play->arena, Portfolio, 1);
  portfolio->play = play;
  portfolio->layout = layout;
  portfolio->methods[0] = search;
  portfolio->nodes_in_turn = SEARCH_TURN;
  LlMethod method = {portfolio, advance_portfolio, portfolio_solution};
  return method;
}
