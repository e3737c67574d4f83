#include "engine/pair_list.h"

enum { MOST_PAIRS_A_TILE = 8, LINE_BITS = 32, LEVELS = 6 };

typedef struct {
  uint16_t first, second;
} RankPair;

/* By axis, the crossings that a tile reaches; none if it cannot be picked. */
typedef union {
  uint32_t along[2];
  uint64_t both;
} Reach;

typedef struct LlPairList {
  RankPair *pairs;
  int pair_count;
  int *first_pair;     /* by group, and `pair_count` after the last */
  uint64_t *present;   /* the pairs of which neither tile has gone, as a set */
  Reach *reaches;      /* by rank */
  uint64_t touched[2]; /* by axis, the lines along which those are out of date */
  /* By axis, level and line: the union of the lines from that one, which is left out, to the middle of its
   * block of 2^level. Two lines first part at some level, where their two entries give all between them. */
  uint32_t towards_middle[2][LEVELS][LINE_BITS];
} PairList;

static void add_group_pairs(PairList *list, const LlRoster *roster, int group) {
  int count = list->pair_count, end = roster->group_start[group + 1];
  for (int first = roster->group_start[group]; first < end; first++)
    for (int second = first + 1; second < end; second++) {
      RankPair pair = {(uint16_t)first, (uint16_t)second};
      if (ll_halves_match(roster->halves[first], roster->halves[second]))
        list->pairs[count++] = pair;
    }
  list->pair_count = list->first_pair[group + 1] = count;
}

static void review_pairs(const PairList *list, const LlPlay *play, int group) {
  for (int i = list->first_pair[group]; i < list->first_pair[group + 1]; i++) {
    bool is_present = (int)ll_play_has(play, list->pairs[i].first) & ll_play_has(play, list->pairs[i].second);
    list->present[i >> 6] = (list->present[i >> 6] & ~ll_bit(i)) | (uint64_t)is_present << (i & 63);
  }
}

PairList *ll_pair_list_new(const LlPlay *play) {
  const LlRoster *roster = &play->roster;
  const LlBoard *board = play->board;
  bool serves = board->traits.word_links && !board->rules.slides &&
                ll_max(ll_rows(board), ll_cols(board)) + 2 <= LINE_BITS;
  int64_t most = serves ? ll_roster_pairs(roster) : INT64_MAX;
  if (most > (int64_t)MOST_PAIRS_A_TILE * roster->tiles)
    return NULL;
  PairList *list = LL_NEW_ZEROED(play->arena, PairList, 1);
  list->pairs = LL_NEW(play->arena, RankPair, most);
  list->first_pair = LL_NEW_ZEROED(play->arena, int, roster->groups + 1);
  list->present = LL_NEW_ZEROED(play->arena, uint64_t, ll_words_for((int)most));
  list->reaches = LL_NEW_ZEROED(play->arena, Reach, roster->tiles);
  list->touched[LL_ROWS] = list->touched[LL_COLS] = ~(uint64_t)0;
  for (int group = 0; group < roster->groups; group++) {
    add_group_pairs(list, roster, group);
    review_pairs(list, play, group);
  }
  return list;
}

void ll_pair_list_follow(PairList *list, const LlPlay *play, const LlJournal *move, bool undone) {
  uint64_t rows = 0, cols = 0;
  int reviewed = -1;
  for (const LlChange *change = move->items; change < move->items + move->count; change++) {
    rows |= ll_bit(change->from.row) | ll_bit(change->to.row);
    cols |= ll_bit(change->from.col) | ll_bit(change->to.col);
    if (undone && change->type == LL_ARRIVED)
      list->reaches[change->piece.id].both = 0;
    if (ll_removes_tile(change) && play->roster.group_of[change->piece.id] != reviewed)
      review_pairs(list, play, reviewed = play->roster.group_of[change->piece.id]);
  }
  list->touched[LL_ROWS] |= rows;
  list->touched[LL_COLS] |= cols;
}

LL_ALWAYS_INLINE void unite_lines(uint32_t (*levels)[LINE_BITS], const uint64_t *lines, int last) {
  for (int level = 2, half = 2; half <= last; level++, half *= 2)
    for (int middle = half; middle <= last; middle += 2 * half) {
      uint32_t below = 0, above = 0;
      for (int line = middle - 1; line >= middle - half; below |= (uint32_t)lines[line--])
        levels[level][line] = below;
      for (int line = middle, end = ll_min(middle + half - 1, last); line <= end;
           above |= (uint32_t)lines[line++])
        levels[level][line] = above;
    }
}

/* Each piece reaches from just past the one before it to just short of the next. */
LL_ALWAYS_INLINE void look_along(Reach *reaches, const LlBoard *board, int axis, int line) {
  const LlPiece *first = ll_piece(board, ll_cell_on(axis, line, 1));
  const int stride = axis == LL_ROWS ? 1 : ll_cols(board);
  const uint64_t end = ll_bit(board->occupancy.size[!axis] + 1), taken = board->occupancy.lines[axis][line];
  uint64_t ahead = taken & ~(uint64_t)1, low = 1 + (taken & 1);
  for (uint64_t bit = ahead & (0 - ahead); bit < end;) {
    LlPiece piece = first[(ptrdiff_t)(ll_lowest_bit(bit) - 1) * stride];
    ahead ^= bit;
    uint64_t next = ahead & (0 - ahead);
    if (LL_LIKELY(ll_is_tile(piece)))
      reaches[piece.id].along[axis] = (uint32_t)(next - low) & (0 - (uint32_t)(piece.cover == LL_BARE));
    low = 2 * bit;
    bit = next;
  }
}

LL_ALWAYS_INLINE void catch_up(PairList *list, const LlBoard *board, int axis) {
  int size = board->occupancy.size[axis];
  for (uint64_t lines = list->touched[axis] & (ll_bits_below(size + 1) - 1); lines; lines &= lines - 1)
    look_along(list->reaches, board, axis, ll_lowest_bit(lines));
  list->touched[axis] = 0;
  unite_lines(list->towards_middle[axis], board->occupancy.lines[axis], size);
}

LL_ALWAYS_INLINE uint32_t lines_between(const PairList *list, int axis, int a, int b) {
  const uint32_t *level = list->towards_middle[axis][ll_highest_bit((uint64_t)(a ^ b) << 1 | 1)];
  return level[a] | level[b];
}

/* Those that are linked, of one word of pairs. Most reach no crossing in common, so that is tested first. */
LL_ALWAYS_INLINE uint64_t test_pairs(const PairList *list, const LlCell *cells, int word) {
  const RankPair *pairs = list->pairs + (ptrdiff_t)word * LL_WORD_BITS;
  const Reach *reaches = list->reaches;
  uint64_t near = 0, linked = 0;
  for (uint64_t present = list->present[word]; present; present &= present - 1) {
    int bit = ll_lowest_bit(present);
    near |= (uint64_t)((reaches[pairs[bit].first].both & reaches[pairs[bit].second].both) != 0) << bit;
  }
  for (; near; near &= near - 1) {
    int bit = ll_lowest_bit(near), first = pairs[bit].first, second = pairs[bit].second;
    uint32_t crossings = 0;
    LL_UNROLLED
    for (int axis = 0; axis < 2; axis++)
      crossings |= reaches[first].along[axis] & reaches[second].along[axis] &
                   ~lines_between(list, axis, ll_line(cells[first], axis), ll_line(cells[second], axis));
    linked |= (uint64_t)(crossings != 0) << bit;
  }
  return linked;
}

LL_ALWAYS_INLINE void list_linked_pairs(PairList *list, LlPlay *play) {
  catch_up(list, play->board, LL_ROWS);
  catch_up(list, play->board, LL_COLS);
  LlPair *move = play->moves.items;
  for (int word = 0; word < ll_words_for(list->pair_count); word++)
    for (uint64_t linked = test_pairs(list, play->roster.cells, word); linked; linked &= linked - 1) {
      RankPair pair = list->pairs[word * LL_WORD_BITS + ll_lowest_bit(linked)];
      *move++ = ll_make_pair(pair.first, pair.second, LL_LINK);
    }
  play->moves.count = (int)(move - play->moves.items);
}

static void list_pairs_portably(PairList *list, LlPlay *play) { list_linked_pairs(list, play); }
LL_TARGET_AVX2 static void list_pairs_with_avx2(PairList *list, LlPlay *play) {
  list_linked_pairs(list, play);
}

bool ll_pair_list_moves(PairList *list, LlPlay *play, int limit) {
  if (list->pair_count > limit)
    return false;
  LL_RESERVE(play->arena, LlPair, &play->moves, list->pair_count + 1);
  (play->board->rules.kernel >= LL_KERNEL_AVX2 ? list_pairs_with_avx2 : list_pairs_portably)(list, play);
  ll_report_work(play->arena, 4 * (int64_t)(play->roster.tiles + list->pair_count));
  return true;
}
