/* Sharing games out among threads or steps, and between the general path and the lanes. */
#include "engine/bots/playouts.h"

#include "engine/base/workers.h"
#include "engine/bots/lanes.h"

typedef struct {
  const LlBoard *board;
  const LlPlayoutOptions *options;
  LlArena *arenas[LL_MAX_THREADS];
  LlTally tallies[LL_MAX_THREADS];
} Tournament;

LlSeries ll_series(LlArena *arena, const LlBoard *board, const LlPlayoutOptions *options) {
  LlSeries series = {{NULL, 0, NULL, NULL}, options->games, 0, false, ll_no_games()};
  if (!options->shuffle)
    series.games = ll_lanes(arena, board, options, options->games / options->threads);
  if (!series.games.state)
    series.games = ll_single_games(arena, board, options);
  return series;
}

bool ll_series_step(LlSeries *series) {
  const LlGames *games = &series->games;
  int64_t left = series->total - series->next;
  if (!series->under_way) {
    if (left <= 0)
      return false;
    games->deal(games->state, series->next, left < games->width ? (int)left : games->width);
    series->next += games->width;
  }
  series->under_way = games->advance(games->state, &series->tally);
  return true;
}

static void play_share(LlWorkers *workers, int worker, void *data) {
  Tournament *tournament = (Tournament *)data;
  LlSeries series = ll_series(tournament->arenas[worker], tournament->board, tournament->options);
  do {
    if (!series.under_way)
      series.next = series.games.width * ll_workers_ticket(workers);
  } while (ll_series_step(&series));
  tournament->tallies[worker] = series.tally;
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
