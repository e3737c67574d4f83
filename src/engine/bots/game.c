/* The bots, and one game on the general path. */
#include "engine/bots/playouts.h"
#include "engine/deal/shuffle.h"

enum { TURN_COST = 2, BASE_COST = 2, WEIGHT_SCALE = 1 << 20 };

/* The near bot notices a move in inverse proportion to the square of its cost: its length, and more for each
 * turn. */
static uint64_t nearness(const LlPlay *play, LlPair pair) {
  uint64_t mark = ll_arena_mark(play->arena);
  LlPath path = ll_move_path(play->arena, play->board, ll_play_move(play, pair));
  uint64_t cost = BASE_COST + (uint64_t)path.length + TURN_COST * (uint64_t)(path.count - 2);
  ll_arena_rewind(play->arena, mark);
  ll_report_work(play->arena, path.length);
  return 1 + WEIGHT_SCALE / (cost * cost);
}

static int choose_near(const LlPlay *play, LlRng *rng) {
  uint64_t mark = ll_arena_mark(play->arena), total = 0;
  uint64_t *sums = LL_NEW(play->arena, uint64_t, play->moves.count);
  for (int i = 0; i < play->moves.count; i++)
    sums[i] = total += nearness(play, play->moves.items[i]);
  int chosen = 0;
  for (uint64_t draw = ll_rng_below_wide(rng, total); sums[chosen] <= draw;)
    chosen++;
  ll_arena_rewind(play->arena, mark);
  return chosen;
}

LlPair ll_bot_move(const LlPlay *play, LlBot bot, LlRng *rng) {
  return play->moves
      .items[bot == LL_BOT_NEAR ? choose_near(play, rng) : ll_rng_below(rng, play->moves.count)];
}

/* Plays until the game is over or stuck. */
static void play_on(LlPlay *play, LlGoal *goal, LlBot bot, LlRng *rng, int tiles_dealt, LlTally *game) {
  while (ll_standing(goal, play->board) == LL_UNDER_WAY) {
    if (!ll_play_list(play, LL_MAX_MOVES))
      ll_fail(play->arena, LL_TOO_MANY_MOVES);
    int count = play->moves.count;
    if (!ll_in_endgame(play->board->tiles, tiles_dealt) && count < game->narrowest)
      game->narrowest = count;
    if (count == 0)
      return;
    game->moves++;
    game->offered += count;
    ll_play_forget(play);
    ll_play_apply(play, ll_bot_move(play, bot, rng));
    ll_goal_step(goal, &play->journal, 1);
  }
}

/* Counts how the game has ended, unless it is stuck. */
static bool count_ending(const LlGoal *goal, const LlBoard *board, LlTally *game) {
  LlStanding standing = ll_standing(goal, board);
  game->wins = standing == LL_WON;
  game->winning_moves = game->wins * game->moves;
  game->burnt_out = standing == LL_BURNT_OUT;
  game->out_of_moves = standing == LL_OUT_OF_MOVES;
  game->emptied = standing == LL_UNDER_WAY && board->tiles == 0;
  return standing != LL_UNDER_WAY || board->tiles == 0;
}

static bool shuffle_in_place(LlArena *arena, LlBoard *board, const LlBoard *stuck, LlRng *rng) {
  LlShuffleOptions options = {LL_GUARANTEE_MOVE, false, false, false, NULL, NULL};
  LlShuffled shuffled = ll_shuffle(arena, stuck, &options, rng);
  ll_board_copy(board, shuffled.board);
  return shuffled.outcome == LL_ARRANGED;
}

void ll_play_game(LlArena *arena, const LlBoard *board, const LlPlayoutOptions *options, int64_t game,
                  LlTally *tally) {
  uint64_t start = ll_arena_mark(arena);
  LlRng rng = ll_rng(options->seed, (uint64_t)game);
  LlGoal goal = ll_goal_copy(arena, &options->goal);
  LlTally own = ll_no_games();
  own.narrowest = LL_MAX_MOVES;
  LlBoard *position = ll_board_clone(arena, board);
  for (uint64_t mark = ll_arena_mark(arena);; ll_arena_rewind(arena, mark), own.shuffles++) {
    LlPlay *play = ll_play_new(arena, position);
    play_on(play, &goal, options->bot, &rng, board->tiles, &own);
    own.taken = board->tiles - play->board->tiles - 2 * own.moves;
    if (count_ending(&goal, play->board, &own) || !options->shuffle ||
        !shuffle_in_place(arena, position, play->board, &rng))
      break;
  }
  own.narrowest %= LL_MAX_MOVES; /* 0 for a game that was over from the start */
  ll_add_tally(tally, &own);
  ll_report_work(arena, 64 + ll_area(board));
  ll_arena_rewind(arena, start);
}
