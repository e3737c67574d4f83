/* Sharing games out among threads, and between the general path and the lanes. */
#include "engine/bots/playouts.h"

#include "engine/base/workers.h"
#include "engine/bots/lanes.h"

typedef struct {
  const LlBoard *board;
  const LlPlayoutOptions *options;
  LlArena *arenas[LL_MAX_THREADS];
  LlTally tallies[LL_MAX_THREADS];
} Tournament;

static LlGames games_for(LlArena *arena, const LlBoard *board, const LlPlayoutOptions *options) {
  LlGames games = {NULL, 0, NULL, NULL};
  if (options->bot == LL_BOT_RANDOM && !options->shuffle)
    games = ll_lanes(arena, board, options, options->games / options->threads);
  return games.state ? games : ll_single_games(arena, board, options);
}

static void play_share(LlWorkers *workers, int worker, void *data) {
  Tournament *tournament = (Tournament *)data;
  int64_t total = tournament->options->games;
  LlGames games = games_for(tournament->arenas[worker], tournament->board, tournament->options);
  LlTally tally = ll_no_games();
  for (int64_t first; (first = games.width * ll_workers_ticket(workers)) < total;) {
    games.deal(games.state, first, (int)(total - first < games.width ? total - first : games.width));
    while (games.advance(games.state, &tally))
      continue;
  }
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
