/* Sharing games out among threads, and between the general path and the lanes. */
#include "engine/bots/playouts.h"

#include "engine/base/workers.h"
#include "engine/bots/lanes.h"
#include "engine/stacks.h"

/* A pass over the lanes costs as much as about this many games on the general path. */
enum { FEWEST_LANE_GAMES = 6 };

typedef struct {
  const LlBoard *board;
  const LlPlayoutOptions *options;
  LlArena *arenas[LL_MAX_THREADS];
  LlTally tallies[LL_MAX_THREADS];
} Tournament;

/* Lanes know of no goal but an empty board, and of no loss but being stuck. */
static bool lanes_serve(const LlGoal *goal, const LlBoard *board) {
  return board->tiles % 2 == 0
             ? ll_only_clearing_wins(goal, board)
             : goal->clear && goal->most_moves > board->tiles / 2 && !ll_has_burning_fuse(goal);
}

/* Lanes with no state leave the games to the general path, one at a time. */
static LlLanes lanes_if_suited(LlArena *arena, const Tournament *tournament) {
  const LlLanes none = {NULL, 1, NULL};
  const LlPlayoutOptions *options = tournament->options;
  if (options->bot != LL_BOT_RANDOM || options->shuffle || options->games < FEWEST_LANE_GAMES ||
      !tournament->board->traits.word_links || !lanes_serve(&options->goal, tournament->board))
    return none;
  LlPlay *play = ll_play_new(arena, tournament->board);
  return ll_suits_stacks(play) ? ll_lanes(play, options->games / options->threads) : none;
}

static void play_share(LlWorkers *workers, int worker, void *data) {
  Tournament *tournament = (Tournament *)data;
  const LlPlayoutOptions *options = tournament->options;
  LlLanes lanes = lanes_if_suited(tournament->arenas[worker], tournament);
  LlTally tally = ll_no_games();
  for (int64_t first, batch = lanes.width; (first = batch * ll_workers_ticket(workers)) < options->games;)
    if (lanes.state)
      lanes.play(lanes.state, options->seed, first,
                 (int)(options->games - first < batch ? options->games - first : batch), &tally);
    else
      ll_play_game(tournament->arenas[worker], tournament->board, options, first, &tally);
  tournament->tallies[worker] = tally;
}

LlTally ll_playouts(LlArena *arena, const LlBoard *board, const LlPlayoutOptions *options) {
  Tournament *tournament = LL_NEW_ZEROED(arena, Tournament, 1);
  tournament->board = ll_board_clone(arena, board);
  tournament->options = options;
  for (int i = 0; i < options->threads; i++)
    tournament->arenas[i] = ll_arena_child(arena, SIZE_MAX);
  LlFailure failure = ll_workers_run(arena, tournament->arenas, options->threads, play_share, tournament);
  if (failure != LL_NO_FAILURE)
    ll_fail(arena, failure);
  LlTally total = ll_no_games();
  for (int i = 0; i < options->threads; i++)
    ll_add_tally(&total, &tournament->tallies[i]);
  return total;
}
