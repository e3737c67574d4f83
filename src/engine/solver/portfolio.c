#include "engine/solver/portfolio.h"

#include "engine/solver/novelty/novelty.h"
#include "engine/solver/saturation/saturation.h"
#include "engine/solver/states/h2.h"
#include "engine/solver/states/states.h"

/* Most boards are decided within the first turn, and never pay for another method's tables. */
#ifndef LL_SEARCH_TURN /* The checks shorten it, to bring small boards to the h^2 test. */
#define LL_SEARCH_TURN 512
#endif
enum { SEARCH_TURN = LL_SEARCH_TURN, LONGEST_H2_TURN = 1024, MOST_HALVINGS = 6, H2_BYTES = 2 << 20 };
enum { LAST_STRETCH = 72 }; /* moves */

/* Once the state search has come no further for some *plain* rounds, each round has extra nodes to share out,
 * which grow to a limit. Where stacks are short it is hard to beat, so it has longer. */
enum { PLAIN_ROUNDS = 12, PLAIN_ROUNDS_IF_SHORT = 128, ROUNDS_OF_GROWTH = 32, EXTRA_PER_ROUND = 512 };

/* In the order of their turns. */
enum { STATE_SEARCH, REFUTER, NOVELTY_SEARCH, METHODS };

/* The checks give each of the others a head start, or the state search would decide every board that is small
 * enough for brute force. */
#ifndef LL_FIRST_METHOD
#define LL_FIRST_METHOD STATE_SEARCH
#endif
enum { HEAD_START = 1 << 13 };

typedef struct {
  const LlPlay *play;
  const LlStackLayout *layout;
  uint64_t seed;
  LlMethod methods[METHODS]; /* each is made at its first turn */
  size_t bytes[METHODS];     /* that the later ones may take; 0 for one that is left out */
  bool uses_h2;              /* as the refuter */
  int plain_rounds, deepest; /* how long the state search may stall, and how far it had come a round ago */
  int turn, growth;          /* the rounds since the plain ones, so negative at first */
  int64_t turns[METHODS];    /* the nodes that each has left in this round */
} Portfolio;

/* How many twelfths of the last stretch of the game a search has got through. */
static int twelfths_reached(const Portfolio *portfolio, int deepest) {
  int moves = portfolio->layout->tiles / 2, stretch = ll_min(moves, LAST_STRETCH);
  return 12 * (deepest - (moves - stretch)) / stretch;
}

static void count_round(Portfolio *portfolio) {
  int deepest = ll_state_search_deepest(&portfolio->methods[STATE_SEARCH]);
  bool begins_anew = portfolio->growth <= 0 && deepest > portfolio->deepest;
  portfolio->growth =
      begins_anew ? -portfolio->plain_rounds : ll_min(portfolio->growth + 1, ROUNDS_OF_GROWTH);
  portfolio->deepest = deepest;
}

/* The further the searches stay from clearing the board, the likelier it is lost. So the h^2 test's plain
 * turn halves with each twelfth after the first, and the refuter has an eighth of the extra nodes for each
 * that is left. Of the rest, the search that has come further has most. */
static void plan_round(Portfolio *portfolio) {
  const LlMethod *novelty = &portfolio->methods[NOVELTY_SEARCH];
  count_round(portfolio);
  int by_states = portfolio->deepest, by_novelty = novelty->state ? ll_novelty_search_deepest(novelty) : 0;
  int twelfths = twelfths_reached(portfolio, ll_max(by_states, by_novelty));
  int extra = ll_max(portfolio->growth, 0) * EXTRA_PER_ROUND;
  int to_refute = portfolio->bytes[REFUTER] ? extra / 8 * ll_min(ll_max(12 - twelfths, 1), 7) : 0;
  int for_novelty =
      portfolio->bytes[NOVELTY_SEARCH] ? (extra - to_refute) / (by_novelty >= by_states ? 1 : 4) : 0;
  int for_h2 = portfolio->uses_h2 ? LONGEST_H2_TURN >> ll_min(ll_max(twelfths - 1, 0), MOST_HALVINGS) : 0;
  portfolio->turns[STATE_SEARCH] = SEARCH_TURN + extra - to_refute - for_novelty;
  portfolio->turns[REFUTER] = for_h2 + to_refute;
  portfolio->turns[NOVELTY_SEARCH] = for_novelty;
}

/* A round is planned after the state search's turn, so that the first plan knows how far that comes. */
static void pass_portfolio_turn(Portfolio *portfolio) {
  if (portfolio->turn == STATE_SEARCH)
    plan_round(portfolio);
  portfolio->turn = (portfolio->turn + 1) % METHODS;
}

static LlMethod make_method_in_turn(const Portfolio *portfolio) {
  LlArena *arena = portfolio->play->arena;
  LlKernel kernel = portfolio->play->board->rules.kernel;
  size_t bytes = portfolio->bytes[portfolio->turn];
  if (portfolio->turn == NOVELTY_SEARCH)
    return ll_novelty_search(arena, portfolio->layout, kernel, portfolio->seed, bytes);
  return portfolio->uses_h2 ? ll_h2_test(arena, portfolio->layout, kernel)
                            : ll_saturation(arena, portfolio->layout, bytes);
}

static LlVerdict advance_portfolio(void *state, int64_t *nodes) {
  Portfolio *portfolio = (Portfolio *)state;
  LlVerdict verdict = LL_UNKNOWN;
  while (verdict == LL_UNKNOWN && *nodes > 0) {
    while (portfolio->turns[portfolio->turn] == 0)
      pass_portfolio_turn(portfolio);
    LlMethod *method = &portfolio->methods[portfolio->turn];
    if (!method->state)
      *method = make_method_in_turn(portfolio);
    verdict = ll_advance_in_turn(method, nodes, &portfolio->turns[portfolio->turn]);
  }
  return verdict;
}

static void portfolio_solution(void *state, LlMoves *moves) {
  const Portfolio *portfolio = (const Portfolio *)state;
  const LlMethod *method = &portfolio->methods[portfolio->turn];
  method->solution(method->state, moves);
}

static size_t bytes_if_enough(size_t bytes, size_t least) { return bytes >= least ? bytes : 0; }

/* The refuters draw no random numbers, so other threads would only repeat the first one's work. */
static void choose_later_methods(Portfolio *portfolio) {
  const LlStackLayout *layout = portfolio->layout;
  size_t eighth = ll_arena_room(portfolio->play->arena) / 8;
  bool is_short = layout->one_way && layout->height <= layout->stacks;
  if (layout->at_rest && portfolio->seed == 0)
    portfolio->bytes[REFUTER] =
        is_short ? bytes_if_enough(eighth, H2_BYTES) : bytes_if_enough(5 * eighth, LL_LEAST_SATURATION_BYTES);
  portfolio->uses_h2 = is_short && portfolio->bytes[REFUTER];
  portfolio->bytes[NOVELTY_SEARCH] = bytes_if_enough(eighth, LL_LEAST_NOVELTY_BYTES);
  portfolio->plain_rounds = is_short ? PLAIN_ROUNDS_IF_SHORT : PLAIN_ROUNDS;
  portfolio->deepest = -1;
}

LlMethod ll_portfolio(LlPlay *play, const LlStackLayout *layout, uint64_t seed) {
  Portfolio *portfolio = LL_NEW_ZEROED(play->arena, Portfolio, 1);
  portfolio->play = play;
  portfolio->layout = layout;
  portfolio->seed = seed;
  portfolio->methods[STATE_SEARCH] = ll_state_search(play, layout, NULL, seed);
  portfolio->turns[STATE_SEARCH] = SEARCH_TURN;
  choose_later_methods(portfolio);
  if (portfolio->bytes[LL_FIRST_METHOD]) {
    portfolio->turn = LL_FIRST_METHOD;
    portfolio->turns[LL_FIRST_METHOD] = HEAD_START;
  }
  LlMethod method = {portfolio, advance_portfolio, portfolio_solution};
  return method;
}
