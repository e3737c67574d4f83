#include "engine/journal.h"

int ll_carried_run(const LlChange *changes, int most, int step) {
  int run = 0;
  while (run < most && changes[(ptrdiff_t)run * step].type == LL_CARRIED)
    run++;
  return run;
}

/* Most cells of a belt lose one piece and gain another, so only those that end up empty are vacated. */
static void carry_at_once(LlBoard *board, const LlChange *changes, int count, bool back) {
  for (int i = 0; i < count; i++)
    *ll_piece(board, back ? changes[i].to : changes[i].from) = ll_no_piece();
  for (int i = 0; i < count; i++) {
    LlCell cell = back ? changes[i].from : changes[i].to;
    *ll_piece(board, cell) = changes[i].piece;
    ll_occupy(&board->occupancy, cell);
    if (board->rules.region_count > 0)
      ll_stir(board, cell);
  }
  for (int i = 0; i < count; i++) {
    LlCell cell = back ? changes[i].to : changes[i].from;
    if (ll_piece(board, cell)->kind == LL_EMPTY)
      ll_put(board, cell, ll_no_piece());
  }
}

void ll_redo_changes(LlBoard *board, const LlChange *changes, int count) {
  for (int i = 0, run; i < count; i += ll_max(run, 1))
    if ((run = ll_carried_run(&changes[i], count - i, 1)) > 0)
      carry_at_once(board, &changes[i], run, false);
    else
      ll_make_change(board, &changes[i]);
}

void ll_undo_changes(LlBoard *board, const LlChange *changes, int count) {
  for (int i = count - 1, run; i >= 0; i -= ll_max(run, 1))
    if ((run = ll_carried_run(&changes[i], i + 1, -1)) > 0) {
      carry_at_once(board, &changes[i - run + 1], run, true);
    } else {
      ll_put_anywhere(board, changes[i].to, ll_no_piece());
      ll_put_anywhere(board, changes[i].from, changes[i].piece);
    }
}
