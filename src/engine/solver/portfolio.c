#include "engine/solver/portfolio.h"

#include "engine/solver/novelty/novelty.h"
#include "engine/solver/saturation/saturation.h"
#include "engine/solver/states/h2.h"
#include "engine/solver/states/states.h"

/* Most boards are decided within the first turn, and never pay for another method's tables. */
#ifndef LL_SEARCH_TURN /* The checks shorten it, to bring small boards to the h^2 test. */
#define LL_SEARCH_TURN 512
#endif
enum { SEARCH_TURN = LL_SEARCH_TURN, LONGEST_H2_TURN = 1024, MOST_HALVINGS = 6 };
enum { H2_BYTES = 2 << 20, SATURATION_EIGHTHS = 5 };
enum { LAST_STRETCH = 72 /* moves */, NARROW_GROUP = 4 /* tiles */ };

/* Once the state search has come no further for some *plain* rounds, each round has extra nodes to share out,
 * which grow to a limit. */
enum { PLAIN_ROUNDS = 12, ROUNDS_OF_GROWTH = 32, EXTRA_PER_ROUND = 512 };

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
  bool is_short;             /* whether the stacks are */
  size_t eighth;             /* of the memory */
  LlMethod methods[METHODS]; /* each is made at its first turn */
  bool left_out[METHODS];
  int64_t turns[METHODS]; /* the nodes that each has left in this round */
  int turn;
  int growth;  /* the rounds since the plain ones, so negative at first */
  int deepest; /* that the state search had come when this round was planned */
} Portfolio;

/* How many twelfths of the last stretch of the game a search has got through. */
static int twelfths_reached(const Portfolio *portfolio, int deepest) {
  int moves = portfolio->layout->tiles / 2, stretch = ll_min(moves, LAST_STRETCH);
  return 12 * (deepest - (moves - stretch)) / stretch;
}

/* The further the search stays from clearing the board, the likelier it is lost. So the test's turn halves
 * with each twelfth after the first. */
static void plan_short_round(Portfolio *portfolio) {
  int twelfths = twelfths_reached(portfolio, ll_state_search_deepest(&portfolio->methods[STATE_SEARCH]));
  portfolio->turns[STATE_SEARCH] = SEARCH_TURN;
  portfolio->turns[REFUTER] = LONGEST_H2_TURN >> ll_min(ll_max(twelfths - 1, 0), MOST_HALVINGS);
}

static int count_extra_nodes(Portfolio *portfolio) {
  int deepest = ll_state_search_deepest(&portfolio->methods[STATE_SEARCH]);
  bool advances = portfolio->growth <= 0 && deepest > portfolio->deepest;
  portfolio->growth = advances ? -PLAIN_ROUNDS : ll_min(portfolio->growth + 1, ROUNDS_OF_GROWTH);
  portfolio->deepest = deepest;
  return ll_max(portfolio->growth, 0) * EXTRA_PER_ROUND;
}

/* The refuter has an eighth of the extra nodes for each twelfth that is left, within limits. Most of the rest
 * go to the novelty search. But larger groups give many solutions, which the state search finds sooner if it
 * leads. */
static void plan_long_round(Portfolio *portfolio) {
  const LlMethod *novelty = &portfolio->methods[NOVELTY_SEARCH];
  int extra = count_extra_nodes(portfolio),
      by_novelty = novelty->state ? ll_novelty_search_deepest(novelty) : 0;
  int twelfths = twelfths_reached(portfolio, ll_max(portfolio->deepest, by_novelty));
  int to_refute = extra / 8 * ll_min(ll_max(12 - twelfths, 2), 7);
  bool states_lead = portfolio->layout->largest_group > NARROW_GROUP && portfolio->deepest >= by_novelty;
  int for_novelty = (extra - to_refute) / 4 * (states_lead ? 1 : 3);
  portfolio->turns[STATE_SEARCH] = SEARCH_TURN + extra - to_refute - for_novelty;
  portfolio->turns[REFUTER] = to_refute;
  portfolio->turns[NOVELTY_SEARCH] = for_novelty;
}

/* A round is planned after the state search's turn, so that the first plan knows how far that comes. */
static void pass_portfolio_turn(Portfolio *portfolio) {
  if (portfolio->turn == STATE_SEARCH)
    (portfolio->is_short ? plan_short_round : plan_long_round)(portfolio);
  portfolio->turn = (portfolio->turn + 1) % METHODS;
}

/* Some eighths of the memory, or less if the others have grown. They count on the last eighth staying free.
 */
static size_t share_of_memory(const Portfolio *portfolio, size_t eighths) {
  size_t room = ll_arena_room(portfolio->play->arena), wanted = eighths * portfolio->eighth;
  size_t spare = room > portfolio->eighth ? room - portfolio->eighth : 0;
  return wanted < spare ? wanted : spare;
}

/* The method has no state if there is too little memory for it. */
static LlMethod make_method_in_turn(const Portfolio *portfolio) {
  LlArena *arena = portfolio->play->arena;
  const LlStackLayout *layout = portfolio->layout;
  LlKernel kernel = portfolio->play->board->rules.kernel;
  const LlMethod none = {NULL, NULL, NULL};
  size_t bytes = share_of_memory(portfolio, 1);
  if (portfolio->turn == NOVELTY_SEARCH)
    return bytes >= LL_LEAST_NOVELTY_BYTES ? ll_novelty_search(arena, layout, kernel, portfolio->seed, bytes)
                                           : none;
  if (portfolio->is_short)
    return bytes > H2_BYTES ? ll_h2_test(arena, layout, kernel) : none;
  bytes = share_of_memory(portfolio, SATURATION_EIGHTHS);
  return bytes >= LL_LEAST_SATURATION_BYTES ? ll_saturation(arena, layout, bytes) : none;
}

/* Makes the method in turn if need be, and returns whether it has nodes to spend. */
static bool prepare_turn(Portfolio *portfolio) {
  int turn = portfolio->turn;
  if (portfolio->turns[turn] == 0 || portfolio->left_out[turn])
    return false;
  if (!portfolio->methods[turn].state)
    portfolio->methods[turn] = make_method_in_turn(portfolio);
  portfolio->left_out[turn] = !portfolio->methods[turn].state;
  return !portfolio->left_out[turn];
}

static LlVerdict advance_portfolio(void *state, int64_t *nodes) {
  Portfolio *portfolio = (Portfolio *)state;
  LlVerdict verdict = LL_UNKNOWN;
  while (verdict == LL_UNKNOWN && *nodes > 0) {
    while (!prepare_turn(portfolio))
      pass_portfolio_turn(portfolio);
    verdict =
        ll_advance_in_turn(&portfolio->methods[portfolio->turn], nodes, &portfolio->turns[portfolio->turn]);
  }
  return verdict;
}

static void portfolio_solution(void *state, LlMoves *moves) {
  const Portfolio *portfolio = (const Portfolio *)state;
  const LlMethod *method = &portfolio->methods[portfolio->turn];
  method->solution(method->state, moves);
}

/* The refuters draw no random numbers, so other threads would only repeat the first one's work. */
LlMethod ll_portfolio(LlPlay *play, const LlStackLayout *layout, uint64_t seed) {
  Portfolio *portfolio = LL_NEW_ZEROED(play->arena, Portfolio, 1);
  portfolio->play = play;
  portfolio->layout = layout;
  portfolio->seed = seed;
  portfolio->is_short = layout->one_way && layout->height <= layout->stacks;
  portfolio->methods[STATE_SEARCH] = ll_state_search(play, layout, NULL, seed);
  portfolio->eighth = ll_arena_room(play->arena) / 8;
  portfolio->left_out[REFUTER] = !layout->at_rest || seed != 0;
  portfolio->deepest = -1;
  portfolio->turn = LL_FIRST_METHOD;
  portfolio->turns[LL_FIRST_METHOD] = HEAD_START;
  portfolio->turns[STATE_SEARCH] = SEARCH_TURN;
  LlMethod method = {portfolio, advance_portfolio, portfolio_solution};
  return method;
}
