#include "engine/journal.h"

int ll_carried_run(const LlChange *changes, int most, int step) {
  int run = 0;
  while (run < most && changes[(ptrdiff_t)run * step].type == LL_CARRIED)
    run++;
  return run;
}

static void carry_at_once(LlBoard *board, const LlChange *changes, int count, bool back) {
  for (int i = 0; i < count; i++)
    ll_put(board, back ? changes[i].to : changes[i].from, ll_no_piece());
  for (int i = 0; i < count; i++)
    ll_put(board, back ? changes[i].from : changes[i].to, changes[i].piece);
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
