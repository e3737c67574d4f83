/* What matching a face sets off. Locks open first, then tiles are taken and stones broken, and last go the
 * partners of the tiles that were taken:
 *
 *   R a b a R      The rockets take their row, and with it two As and one B.
 *   c b c . .      So the other B goes too.
 *
 * A partner is the first that will do, in an order that does not depend on kinds. The dealer relies on that.
 */
#include "engine/reach.h"
#include "engine/steps/removal.h"

#include <stdlib.h>

static void open_locks(const LlRemoval *removal, int marks) {
  const LlBoard *board = removal->board;
  for (int i = 0; i < ll_area(board); i++)
    if ((int)board->pieces[i].cover == LL_LOCK + marks - 1)
      ll_record(removal, LL_COVER_CHANGED, ll_cell_of(board, i), ll_cell_of(board, i), LL_BARE);
}

/* Tiles with powers of their own are spared, so that no key is lost and no chain begins. */
static bool is_target(const LlBoard *board, LlPiece piece, bool stones) {
  return stones ? piece.kind == LL_STONE : ll_can_pick(piece) && !ll_power_of(&board->rules, piece.kind);
}

static void strike(const LlRemoval *removal, LlReach reach, LlCell from, bool stones) {
  LlPatches patches = ll_patches(removal->board, reach, from);
  for (int i = 0; i < patches.count; i++)
    for (int row = patches.lines[i][LL_ROWS].low; row <= patches.lines[i][LL_ROWS].high; row++)
      for (int col = patches.lines[i][LL_COLS].low; col <= patches.lines[i][LL_COLS].high; col++)
        if (is_target(removal->board, *ll_piece(removal->board, ll_cell(row, col)), stones))
          ll_record_removal(removal, ll_cell(row, col), LL_BY_POWER);
}

static int compare_debts(const void *left, const void *right) {
  int32_t a = ((const LlDebt *)left)->group, b = ((const LlDebt *)right)->group;
  return (a > b) - (a < b);
}

/* A plain group's surplus is 0 or 1. */
static int surplus_with(int surplus, int half) { return half == 0 ? !surplus : surplus + 2 * half - 3; }

/* Fills the board's debts from the tiles taken since `first`, one for each group, and counts them. */
static int list_debts(const LlRemoval *removal, int first) {
  LlDebt *debts = removal->board->debts;
  int count = 0, groups = 0;
  for (const LlChange *change = removal->journal->items + first;
       change < removal->journal->items + removal->journal->count; change++)
    if (ll_removes_tile(change)) {
      LlMatch match = ll_match_of(&removal->board->rules, change->piece.kind);
      debts[count].group = match.group;
      debts[count++].surplus = match.half;
    }
  qsort(debts, (size_t)count, sizeof(LlDebt), compare_debts);
  for (int i = 0; i < count; i++) {
    LlDebt tile = debts[i];
    bool is_new = groups == 0 || debts[groups - 1].group != tile.group;
    tile.surplus = surplus_with(is_new ? 0 : debts[groups - 1].surplus, tile.surplus);
    groups += is_new;
    debts[groups - 1] = tile;
  }
  return groups;
}

/* Bare tiles in play are the first choice, then covered ones, and then those that wait. */
static void take_partners(const LlRemoval *removal, int debt_count) {
  const LlBoard *board = removal->board;
  int owed = 0;
  for (int i = 0; i < debt_count; i++)
    owed += abs(board->debts[i].surplus);
  for (int pass = 0; pass < 2; pass++)
    for (int i = 0, end = pass == 0 ? ll_area(board) : board->places; i < end && owed > 0; i++) {
      LlPiece piece = board->pieces[i];
      if (pass == 0 ? !ll_can_pick(piece) : !ll_is_tile(piece))
        continue;
      LlMatch match = ll_match_of(&board->rules, piece.kind);
      LlDebt wanted = {match.group, 0};
      LlDebt *debt =
          (LlDebt *)bsearch(&wanted, board->debts, (size_t)debt_count, sizeof(LlDebt), compare_debts);
      if (debt && abs(surplus_with(debt->surplus, match.half)) < abs(debt->surplus)) {
        debt->surplus = surplus_with(debt->surplus, match.half);
        owed--;
        ll_record_removal(removal, ll_cell_of(board, i), LL_AS_PARTNER);
      }
    }
}

void ll_use_powers(const LlRemoval *removal) {
  const LlPower *powers[2];
  LlCell cells[2];
  int first = removal->journal->count;
  for (int end = 0; end < 2; end++) {
    LlChange *matched = &removal->journal->items[first - 2 + end];
    powers[end] = ll_power_of(&removal->board->rules, matched->piece.kind);
    cells[end] = matched->from;
    matched->cause = powers[end] ? LL_WITH_POWER : LL_PLAINLY;
  }
  for (int end = 0; end < 2; end++)
    if (powers[end] && powers[end]->opens)
      open_locks(removal, powers[end]->opens);
  for (int end = 0; end < 2; end++)
    if (powers[end]) {
      strike(removal, powers[end]->takes, cells[end], false);
      strike(removal, powers[end]->breaks, cells[end], true);
    }
  if (ll_takes_extra_tiles(removal->board) && removal->journal->count > first)
    take_partners(removal, list_debts(removal, first));
}
