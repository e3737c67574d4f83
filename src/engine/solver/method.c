/* Choosing a method, and letting the state search and the refuter take turns. */
#include "engine/solver/method.h"

/* Most boards are decided within the first turn, and never pay for the refuter. */
#ifndef LL_SEARCH_TURN /* The checks shorten it, to bring small boards to the refuter. */
#define LL_SEARCH_TURN 512
#endif
enum {
  SEARCH_TURN = LL_SEARCH_TURN,
  LONGEST_REFUTER_TURN = 1024,
  MOST_HALVINGS = 6,
  REFUTER_BYTES = 2 << 20
};
enum { LAST_STRETCH = 72 }; /* moves */

typedef struct {
  const LlPlay *play;
  const LlStackLayout *layout;
  LlMethod methods[2]; /* the state search and the refuter */
  int turn;
  int64_t nodes_in_turn;
} Relay;

/* The further the search stays from clearing the board, the likelier it is lost. So the refuter's turn halves
 * with each twelfth of the last stretch that the search gets through, after the first. */
static int refuter_turn(const Relay *relay) {
  int moves = relay->layout->tiles / 2, stretch = ll_min(moves, LAST_STRETCH);
  int twelfths = 12 * (ll_deepest_state(&relay->methods[0]) - (moves - stretch)) / stretch;
  return LONGEST_REFUTER_TURN >> ll_min(ll_max(twelfths - 1, 0), MOST_HALVINGS);
}

static LlVerdict advance_relay(void *state, int64_t *nodes) {
  Relay *relay = (Relay *)state;
  LlVerdict verdict = LL_UNKNOWN;
  while (verdict == LL_UNKNOWN && *nodes > 0) {
    LlMethod *method = &relay->methods[relay->turn];
    if (!method->state)
      *method = ll_refuter(relay->play->arena, relay->layout, relay->play->board->rules.kernel);
    int64_t slice = *nodes < relay->nodes_in_turn ? *nodes : relay->nodes_in_turn, left = slice;
    verdict = method->advance(method->state, &left);
    *nodes -= slice - left;
    relay->nodes_in_turn -= slice;
    if (relay->nodes_in_turn == 0) {
      relay->turn = !relay->turn;
      relay->nodes_in_turn = relay->turn ? refuter_turn(relay) : SEARCH_TURN;
    }
  }
  return verdict;
}

static void relay_solution(void *state, LlMoves *moves) {
  const LlMethod *search = &((const Relay *)state)->methods[0];
  search->solution(search->state, moves);
}

static LlMethod with_refuter(const LlPlay *play, const LlStackLayout *layout, LlMethod search) {
  Relay *relay = LL_NEW_ZEROED(play->arena, Relay, 1);
  relay->play = play;
  relay->layout = layout;
  relay->methods[0] = search;
  relay->nodes_in_turn = SEARCH_TURN;
  LlMethod method = {relay, advance_relay, relay_solution};
  return method;
}

LlMethod ll_choose_method(LlArena *arena, const LlBoard *board, uint64_t seed) {
  LlPlay *play = ll_play_new(arena, board);
  if (ll_suits_pairing(play))
    return ll_pairing_search(play, seed);
  const LlStackLayout *layout =
      board->traits.tiles_move && ll_suits_stacks(play) ? ll_stack_layout_new(play) : NULL;
  LlMethod search = ll_state_search(play, layout, seed);
  bool refutes = layout && layout->at_rest && seed == 0 && ll_arena_room(arena) / 8 > REFUTER_BYTES;
  return refutes ? with_refuter(play, layout, search) : search;
}
