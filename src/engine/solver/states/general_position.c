/* The state search's general path: a play, which serves every rule.
 *
 * Here the tiles that are left do not decide where they stand, so a key is made of each piece's kind and
 * cell. A move's journal lists all that it changed, and so gives the next key. That means making the move
 * before the table can be asked. */
#include "engine/solver/states/position.h"

typedef struct {
  LlPlay *play;
  bool by_kind;
} GeneralPosition;

static void list_in_play(void *state, LlCandidates *candidates) {
  LlPlay *play = ((GeneralPosition *)state)->play;
  if (!ll_play_list(play, LL_MAX_MOVES))
    ll_fail(play->arena, LL_TOO_MANY_MOVES);
  LL_RESERVE(play->arena, LlCandidate, candidates, candidates->count + play->moves.count);
  for (int i = 0; i < play->moves.count; i++) {
    LlPair pair = play->moves.items[i];
    LlCandidate candidate = {ll_play_move(play, pair), pair.first, pair.second, 0, 0};
    candidates->items[candidates->count++] = candidate;
  }
}

static LlKey piece_key(const GeneralPosition *position, LlPiece piece, LlCell cell) {
  const LlBoard *board = position->play->board;
  int32_t kind = piece.kind;
  if (ll_is_tile(piece) && !position->by_kind) {
    LlMatch match = ll_match_of(&board->rules, kind);
    kind = match.half == 0 ? match.group : kind;
  }
  return ll_key_of((uint64_t)(uint32_t)kind << 32 | (uint64_t)ll_index_of(board, cell) << LL_COVER_BITS |
                   piece.cover);
}

static bool make_in_play(void *state, const LlCandidate *candidate, const LlTranspositions *table,
                         LlKey *key) {
  const GeneralPosition *position = (const GeneralPosition *)state;
  LlPlay *play = position->play;
  int start = play->journal.count;
  ll_play_apply(play, ll_make_pair(candidate->first, candidate->second, candidate->move.type));
  for (int i = start; i < play->journal.count; i++) {
    const LlChange *change = &play->journal.items[i];
    LlPiece after = ll_piece_after(change);
    *key = ll_key_xor(*key, piece_key(position, change->piece, change->from));
    if (change->type != LL_REMOVED)
      *key = ll_key_xor(*key, piece_key(position, after, change->to));
  }
  if (!ll_transpositions_has(table, *key))
    return true;
  ll_play_undo(play);
  return false;
}

static void unmake_in_play(void *state, const LlCandidate *candidate, bool lost) {
  (void)candidate, (void)lost;
  ll_play_undo(((GeneralPosition *)state)->play);
}

LlPosition ll_general_position(LlPlay *play, bool by_kind) {
  GeneralPosition *state = LL_NEW(play->arena, GeneralPosition, 1);
  state->play = play;
  state->by_kind = by_kind || play->board->rules.power_count > 0;
  LlPosition position = {state, list_in_play, make_in_play, unmake_in_play, NULL, NULL};
  return position;
}
