/* One game at a time, on the general path. */
#include "engine/bots/playouts.h"
#include "engine/deal/shuffle.h"

typedef struct {
  const LlPlayoutOptions *options;
  const LlPlay *start; /* with its moves known, which every game takes over */
  LlPlay *play;
  LlGoal goal;
  LlRng rng;
} SingleGames;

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

/* A shuffle gives the tiles other ranks, so each needs a play of its own. */
static void play_with_shuffles(SingleGames *games, LlRng *rng, LlTally *game) {
  const LlShuffleOptions any_move = {LL_GUARANTEE_MOVE, false, false, false, NULL, NULL};
  LlArena *arena = games->play->arena;
  LlBoard *board = games->play->board;
  for (bool over = false; !over;) {
    uint64_t mark = ll_arena_mark(arena);
    LlShuffled shuffled = ll_shuffle(arena, board, &any_move, rng);
    over = shuffled.outcome != LL_ARRANGED;
    if (!over) {
      LlPlay *play = ll_play_new(arena, shuffled.board);
      play_on(play, &games->goal, games->options->bot, rng, games->start->board->tiles, game);
      ll_board_copy(board, play->board);
      game->shuffles++;
      over = count_ending(&games->goal, board, game);
    }
    ll_arena_rewind(arena, mark);
  }
}

static void deal_single_game(void *state, int64_t game, int count) {
  SingleGames *games = (SingleGames *)state;
  (void)count;
  games->rng = ll_rng(games->options->seed, (uint64_t)game);
  ll_play_copy(games->play, games->start);
  ll_goal_restore(&games->goal, &games->options->goal);
}

static bool play_single_game(void *state, LlTally *tally) {
  SingleGames *games = (SingleGames *)state;
  const LlBoard *board = games->play->board;
  int dealt = games->start->board->tiles;
  LlTally own = ll_no_games();
  own.narrowest = LL_MAX_MOVES;
  play_on(games->play, &games->goal, games->options->bot, &games->rng, dealt, &own);
  if (!count_ending(&games->goal, board, &own) && games->options->shuffle)
    play_with_shuffles(games, &games->rng, &own);
  own.taken = dealt - board->tiles - 2 * own.moves;
  own.narrowest %= LL_MAX_MOVES; /* 0 for a game that was over from the start */
  ll_add_tally(tally, &own);
  ll_report_work(games->play->arena, 64 + ll_area(board));
  return false;
}

LlGames ll_single_games(LlArena *arena, const LlBoard *board, const LlPlayoutOptions *options) {
  SingleGames *state = LL_NEW(arena, SingleGames, 1);
  LlPlay *start = ll_play_new(arena, board);
  ll_play_keep_moves(start);
  ll_play_list(start, LL_MAX_MOVES);
  state->options = options;
  state->start = start;
  state->play = ll_play_new(arena, board);
  ll_play_keep_moves(state->play);
  state->goal = ll_goal_copy(arena, &options->goal);
  LlGames games = {state, 1, deal_single_game, play_single_game};
  return games;
}
