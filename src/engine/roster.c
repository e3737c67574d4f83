#include "engine/roster.h"

#include <string.h>

enum { MAX_DIGIT_BITS = 11 };

typedef struct {
  uint32_t group;
  LlCell cell;
} RosterEntry;

static void sort_by_digit(const RosterEntry *from, RosterEntry *to, int count, int shift, int bits) {
  int starts[(1 << MAX_DIGIT_BITS) + 1];
  uint32_t mask = (1U << bits) - 1;
  memset(starts, 0, (mask + 2) * sizeof starts[0]);
  for (int i = 0; i < count; i++)
    starts[(from[i].group >> shift & mask) + 1]++;
  for (uint32_t digit = 0; digit < mask; digit++)
    starts[digit + 1] += starts[digit];
  for (int i = 0; i < count; i++)
    to[starts[from[i].group >> shift & mask]++] = from[i];
}

/* A radix sort, which is stable and so keeps reading order within a group. */
static RosterEntry *sorted_entries(LlArena *arena, const LlBoard *board) {
  RosterEntry *entries = LL_NEW(arena, RosterEntry, 2 * (size_t)board->tiles),
              *spare = entries + board->tiles;
  const LlPiece *piece = board->pieces;
  uint32_t used_bits = 1;
  int count = 0;
  for (int row = 1; count < board->tiles; row++)
    for (int col = 1; col <= ll_cols(board) && count < board->tiles; col++, piece++)
      if (ll_is_tile(*piece)) {
        RosterEntry entry = {(uint32_t)ll_match_of(&board->rules, piece->kind).group, ll_cell(row, col)};
        entries[count++] = entry;
        used_bits |= entry.group;
      }
  for (int shift = 0, bits = ll_highest_bit(used_bits) + 1; shift < bits; shift += MAX_DIGIT_BITS) {
    RosterEntry *sorted = spare;
    sort_by_digit(entries, sorted, count, shift, ll_min(bits - shift, MAX_DIGIT_BITS));
    spare = entries;
    entries = sorted;
  }
  return entries;
}

LlRoster ll_roster(LlArena *arena, const LlBoard *board) {
  LlRoster roster = {board->tiles, 0, NULL, NULL, NULL, NULL};
  roster.cells = LL_NEW(arena, LlCell, roster.tiles);
  roster.halves = LL_NEW_ZEROED(arena, uint8_t, roster.tiles);
  roster.group_of = LL_NEW(arena, int, roster.tiles);
  roster.group_start = LL_NEW(arena, int, roster.tiles + 1);
  uint64_t mark = ll_arena_mark(arena);
  const RosterEntry *entries = sorted_entries(arena, board);
  for (int rank = 0; rank < roster.tiles; rank++) {
    if (rank == 0 || entries[rank].group != entries[rank - 1].group)
      roster.group_start[roster.groups++] = rank;
    roster.cells[rank] = entries[rank].cell;
    roster.group_of[rank] = roster.groups - 1;
    if (board->rules.match_count > 0)
      roster.halves[rank] =
          (uint8_t)ll_match_of(&board->rules, ll_piece(board, entries[rank].cell)->kind).half;
  }
  roster.group_start[roster.groups] = roster.tiles;
  ll_arena_rewind(arena, mark);
  return roster;
}

int64_t ll_roster_pairs(const LlRoster *roster) {
  int64_t pairs = 0;
  for (int group = 0; group < roster->groups; group++)
    pairs += (int64_t)ll_group_size(roster, group) * (ll_group_size(roster, group) - 1) / 2;
  return pairs;
}

int ll_largest_group(const LlRoster *roster) {
  int largest = 0;
  for (int group = 0; group < roster->groups; group++)
    largest = ll_max(largest, ll_group_size(roster, group));
  return largest;
}

bool ll_roster_pairs_up(const LlRoster *roster) {
  for (int group = 0; group < roster->groups; group++) {
    int in_half[3] = {0, 0, 0};
    for (int rank = roster->group_start[group]; rank < roster->group_start[group + 1]; rank++)
      in_half[roster->halves[rank]]++;
    if (in_half[0] % 2 != 0 || in_half[1] != in_half[2])
      return false;
  }
  return true;
}
