#include "engine/bots/choice.h"

#include "engine/open_moves.h"

enum { FEW_MOVES = 128 };

/* The cost of the cheapest bridge that leaves along an axis, beyond the distance between its ends. The fewest
 * turns are also the least cost, since only a bridge of two turns can go out of its way. */
LL_ALWAYS_INLINE int bridge_surcharge(const LlBoard *board, LlCell a, LlCell b, int axis) {
  uint64_t crossings = ll_word_bridges(&board->occupancy, &board->link_rule, a, b, axis);
  int from = ll_along(a, axis), to = ll_along(b, axis);
  if (crossings & (ll_bit(from) | ll_bit(to)))
    return from != to && ll_line(a, axis) != ll_line(b, axis) ? LL_TURN_COST : 0;
  return LL_BRIDGE_TURNS * LL_TURN_COST + 2 * ll_word_detour(crossings, from, to);
}

/* The same for the best path of all; at least LL_NO_DETOUR if that has over LL_WORD_TURNS. */
LL_ALWAYS_INLINE int word_surcharge(const LlBoard *board, LlCell a, LlCell b) {
  int bridged = ll_min(bridge_surcharge(board, a, b, LL_ROWS), bridge_surcharge(board, a, b, LL_COLS));
  if (bridged < LL_NO_DETOUR)
    return bridged;
  return LL_WORD_TURNS * LL_TURN_COST + 2 * ll_min(ll_word_winding(&board->occupancy, a, b, LL_ROWS, true),
                                                   ll_word_winding(&board->occupancy, a, b, LL_COLS, true));
}

LL_NEVER_INLINE int path_cost(const LlPlay *play, LlMove move) {
  uint64_t mark = ll_arena_mark(play->arena);
  LlPath path = ll_move_path(play->arena, play->board, move);
  ll_arena_rewind(play->arena, mark);
  ll_report_work(play->arena, path.length);
  return path.length + LL_TURN_COST * (path.count - 2);
}

LL_ALWAYS_INLINE int cost_of(const LlPlay *play, LlMove move) {
  const LlBoard *board = play->board;
  if (move.type != LL_LINK)
    return ll_cells_apart(move.first, move.second) + LL_TURN_COST;
  int surcharge =
      board->link_rule.on_words ? word_surcharge(board, move.first, move.second) : (int)LL_NO_DETOUR;
  return surcharge < LL_NO_DETOUR ? ll_cells_apart(move.first, move.second) + surcharge
                                  : path_cost(play, move);
}

LL_ALWAYS_INLINE uint32_t weight_of(const LlPlay *play, LlPair pair) {
  bool can_note = play->open_moves && pair.type == LL_LINK && play->board->rules.turns <= LL_BRIDGE_TURNS;
  uint32_t unknown = 0,
           *weight = can_note ? ll_open_moves_note(play->open_moves, &play->roster, pair) : &unknown;
  if (*weight == 0)
    *weight = ll_near_weight(cost_of(play, ll_play_move(play, pair)));
  return *weight;
}

/* Most positions have few enough moves to weigh without allocating. */
LL_ALWAYS_INLINE int choose_near(const LlPlay *play, LlRng *rng) {
  uint64_t mark = ll_arena_mark(play->arena), total = 0, few[FEW_MOVES];
  uint64_t *sums = play->moves.count <= FEW_MOVES ? few : LL_NEW(play->arena, uint64_t, play->moves.count);
  for (int i = 0; i < play->moves.count; i++)
    sums[i] = total += weight_of(play, play->moves.items[i]);
  uint64_t draw = ll_rng_below_wide(rng, total);
  int chosen = 0;
  for (int i = 0; i < play->moves.count; i++)
    chosen += sums[i] <= draw;
  ll_arena_rewind(play->arena, mark);
  ll_report_work(play->arena, 16 * (int64_t)play->moves.count);
  return chosen;
}

static int choose_near_portably(const LlPlay *play, LlRng *rng) { return choose_near(play, rng); }
LL_TARGET_AVX2 static int choose_near_with_avx2(const LlPlay *play, LlRng *rng) {
  return choose_near(play, rng);
}

LlPair ll_bot_move(const LlPlay *play, LlBot bot, LlRng *rng) {
  int chosen = bot == LL_BOT_RANDOM                          ? ll_rng_below(rng, play->moves.count)
               : play->board->rules.kernel >= LL_KERNEL_AVX2 ? choose_near_with_avx2(play, rng)
                                                             : choose_near_portably(play, rng);
  return play->moves.items[chosen];
}
