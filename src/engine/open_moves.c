#include "engine/open_moves.h"

#include "engine/views.h"

#include <string.h>

enum { MOST_PAIRS_A_TILE = 8, SPARE_PAIRS = 1 << 18 };

/* A pair's moves are bits, in their order: the link, the earlier tile's two slides, the later tile's. */
enum { FIRST_SLIDES = 1, SECOND_SLIDES = 3, MOST_MOVES_A_PAIR = 5 };

/* What pairs have in common is stored across a block, so that a compiler can search it a vector at a time and
 * still leave the bits in order. */
enum {
  BLOCK_PARTS = 8,
  PART_BITS = 32,
  BLOCK_PAIRS = BLOCK_PARTS * PART_BITS,
  BLOCK_WORDS = BLOCK_PARTS / 2
};

typedef struct {
  int first, second;
} RankPair;

/* One of a tile's pairs. */
typedef struct {
  int rank, slot;
} Partner;

typedef struct LlOpenMoves {
  RankPair *pairs;
  Partner *partners;  /* tile by tile */
  int *first_partner; /* by rank, and their number after the last */
  int words;          /* in a set of pairs; they fill whole blocks */
  bool has_notes;
  char *state; /* one block, which holds all that follows */
  size_t state_bytes;
  LlViews views;
  uint32_t *common; /* by slot */
  uint32_t *doubts; /* by slot: the news of either tile */
  uint32_t *notes;  /* by slot */
  uint8_t *moves;   /* by pair, if it is open */
  uint64_t *open;   /* the pairs that make a move */
} OpenMoves;

static inline int slot_of(int pair) {
  int within = pair & (BLOCK_PAIRS - 1);
  return pair - within + within % PART_BITS * BLOCK_PARTS + within / PART_BITS;
}

static size_t carve_state(OpenMoves *open, const LlPlay *play) {
  LlCarver carver = {open->state, 0};
  ll_views_carve(&open->views, &carver, play);
  open->common = LL_CARVE(&carver, uint32_t, open->words * LL_WORD_BITS);
  open->doubts = LL_CARVE(&carver, uint32_t, open->words * LL_WORD_BITS);
  open->notes = LL_CARVE(&carver, uint32_t, open->words * LL_WORD_BITS);
  open->moves = LL_CARVE(&carver, uint8_t, open->words * LL_WORD_BITS);
  open->open = LL_CARVE(&carver, uint64_t, open->words);
  return carver.used;
}

/* Two tiles of one half have for partner the rank past the last, which sees nothing. */
static void number_pairs(OpenMoves *open, const LlRoster *roster) {
  for (int rank = 0; rank < roster->tiles; rank++)
    open->first_partner[rank + 1] =
        open->first_partner[rank] + ll_group_size(roster, roster->group_of[rank]) - 1;
  for (int first = 0, count = 0; first < roster->tiles; first++) {
    int start = roster->group_start[roster->group_of[first]];
    for (int second = first + 1; second < roster->group_start[roster->group_of[first] + 1]; second++) {
      bool match = ll_halves_match(roster->halves[first], roster->halves[second]);
      RankPair pair = {first, second};
      Partner later = {match ? second : roster->tiles, slot_of(count)},
              earlier = {match ? first : roster->tiles, later.slot};
      open->partners[open->first_partner[first] + second - start - 1] = later;
      open->partners[open->first_partner[second] + first - start] = earlier;
      open->pairs[count++] = pair;
    }
  }
}

OpenMoves *ll_open_moves_new(const LlPlay *play) {
  const LlFeatures served = LL_RULE(BORDER) | LL_RULE(TURNS) | LL_RULE(NEIGHBOURS) | LL_RULE(SLIDES) |
                            LL_MATCH_RULES | LL_AFTERMATH;
  int64_t pairs = ll_roster_pairs(&play->roster);
  if (!ll_serves(served, play->board->traits.rules) ||
      pairs > SPARE_PAIRS + (int64_t)MOST_PAIRS_A_TILE * play->roster.tiles)
    return NULL;
  OpenMoves *open = LL_NEW_ZEROED(play->arena, OpenMoves, 1);
  open->pairs = LL_NEW(play->arena, RankPair, pairs);
  open->partners = LL_NEW(play->arena, Partner, 2 * pairs);
  open->first_partner = LL_NEW_ZEROED(play->arena, int, play->roster.tiles + 1);
  open->words = (int)(pairs + BLOCK_PAIRS - 1) / BLOCK_PAIRS * BLOCK_WORDS;
  open->state_bytes = carve_state(open, play);
  open->state = LL_NEW_ZEROED(play->arena, char, open->state_bytes);
  carve_state(open, play);
  number_pairs(open, &play->roster);
  ll_views_begin(&open->views, play);
  return open;
}

void ll_open_moves_copy(OpenMoves *to, const OpenMoves *from) {
  memcpy(to->state, from->state, from->state_bytes);
  to->views.stale_count = from->views.stale_count;
  to->views.stirred = from->views.stirred;
  to->views.may_close = from->views.may_close;
}

void ll_open_moves_follow(OpenMoves *open, const LlPlay *play, const LlJournal *move) {
  ll_views_follow(&open->views, play, move);
}

LL_ALWAYS_INLINE void pass_on_news(const OpenMoves *open, int rank) {
  const LlView *views = open->views.by_rank, view = views[rank];
  const uint32_t news = open->views.news[rank];
  const Partner *end = open->partners + open->first_partner[rank + 1];
  uint32_t *commons = open->common, *doubts = open->doubts;
  for (const Partner *next = open->partners + open->first_partner[rank]; next < end; next++) {
    Partner partner = *next;
    commons[partner.slot] = ll_in_common(view, views[partner.rank]);
    doubts[partner.slot] |= news;
  }
  open->views.news[rank] = 0;
}

/* Sets of a block's pairs. */
typedef struct {
  uint32_t apart[BLOCK_PARTS];   /* they have nothing in common */
  uint32_t settled[BLOCK_PARTS]; /* nothing has happened to what they have */
} Block;

LL_ALWAYS_INLINE Block sift_block(const uint32_t *LL_RESTRICT common, uint32_t *LL_RESTRICT doubts,
                                  uint32_t stirred) {
  Block block = {{0}, {0}};
  LL_UNROLLED
  for (int first = BLOCK_PAIRS - BLOCK_PARTS; first >= 0; first -= BLOCK_PARTS)
    for (int part = 0; part < BLOCK_PARTS; part++) {
      uint32_t bits = common[first + part];
      block.apart[part] = 2 * block.apart[part] + (bits == 0);
      block.settled[part] = 2 * block.settled[part] + ((bits & (doubts[first + part] | stirred)) == 0);
      doubts[first + part] = 0;
    }
  return block;
}

LL_ALWAYS_INLINE uint64_t word_of(const uint32_t *parts, int word) {
  return parts[2 * word] | (uint64_t)parts[2 * word + 1] << PART_BITS;
}

LL_ALWAYS_INLINE bool is_linked(const OpenMoves *open, const LlBoard *board, LlCell a, LlCell b) {
  const LlLinkRule *rule = &board->link_rule;
  if (rule->turns == LL_ANY_TURNS)
    return (rule->neighbours && ll_cells_apart(a, b) == 1) || ll_share_a_space(&open->views.spaces, a, b);
  return rule->on_words && rule->turns <= LL_WORD_TURNS ? ll_word_linked_by(&board->occupancy, rule, a, b)
                                                        : ll_linked(&board->occupancy, rule, a, b);
}

LL_ALWAYS_INLINE int slide_bit(const LlBoard *board, LlCell from, LlCell to, int axis, int way) {
  if (board->link_rule.on_words && !ll_word_may_slide(&board->occupancy, from, to, axis))
    return 0;
  return ll_slide_is_clear(board, ll_make_move(from, to, (LlMoveType)(LL_ROW_SLIDE + axis))) << (way + axis);
}

LL_ALWAYS_INLINE int moves_of(const OpenMoves *open, const LlPlay *play, RankPair pair) {
  const LlBoard *board = play->board;
  LlCell a = play->roster.cells[pair.first], b = play->roster.cells[pair.second];
  int moves = ll_may_link(open->views.by_rank[pair.first], open->views.by_rank[pair.second]) &&
              is_linked(open, board, a, b);
  if (!board->rules.slides)
    return moves;
  return moves | slide_bit(board, a, b, LL_ROWS, FIRST_SLIDES) |
         slide_bit(board, a, b, LL_COLS, FIRST_SLIDES) | slide_bit(board, b, a, LL_ROWS, SECOND_SLIDES) |
         slide_bit(board, b, a, LL_COLS, SECOND_SLIDES);
}

/* Those that make a move, of some pairs of one word. `plain` promises word links and no slides. */
LL_ALWAYS_INLINE uint64_t test_pairs(const OpenMoves *open, const LlPlay *play, int word, uint64_t pairs,
                                     bool plain) {
  const LlCell *cells = play->roster.cells;
  uint64_t opened = 0;
  for (; pairs; pairs &= pairs - 1) {
    int index = word * LL_WORD_BITS + ll_lowest_bit(pairs);
    RankPair pair = open->pairs[index];
    bool opens = plain ? ll_word_linked(&play->board->occupancy, cells[pair.first], cells[pair.second])
                       : (open->moves[index] = (uint8_t)moves_of(open, play, pair)) != 0;
    opened |= (uint64_t)opens << (index & 63);
  }
  return opened;
}

LL_ALWAYS_INLINE LlPair *list_word(const OpenMoves *open, int word, bool plain, LlPair *move) {
  for (uint64_t pairs = open->open[word]; pairs; pairs &= pairs - 1) {
    int index = word * LL_WORD_BITS + ll_lowest_bit(pairs);
    RankPair pair = open->pairs[index];
    for (unsigned ways = plain ? 1 : open->moves[index]; ways; ways &= ways - 1) {
      int way = ll_lowest_bit(ways);
      *move++ = way < SECOND_SLIDES ? ll_make_pair(pair.first, pair.second, (LlMoveType)way)
                                    : ll_make_pair(pair.second, pair.first, (LlMoveType)(way - LL_COL_SLIDE));
    }
  }
  return move;
}

LL_ALWAYS_INLINE void list_open_block(const OpenMoves *open, LlPlay *play, int first_word, bool plain) {
  LlPairs *moves = &play->moves;
  LL_RESERVE(play->arena, LlPair, moves, moves->count + MOST_MOVES_A_PAIR * BLOCK_PAIRS);
  ptrdiff_t first_slot = (ptrdiff_t)first_word * LL_WORD_BITS;
  Block block = sift_block(open->common + first_slot, open->doubts + first_slot, open->views.stirred);
  LlPair *next = moves->items + moves->count;
  for (int i = 0, word = first_word; i < BLOCK_WORDS; i++, word++) {
    uint64_t doubted = ~word_of(block.settled, i),
             kept = open->open[word] & ~word_of(block.apart, i) & ~(open->views.may_close ? doubted : 0);
    open->open[word] = kept | test_pairs(open, play, word, doubted & ~kept, plain);
    for (uint64_t changed = open->has_notes ? doubted & open->open[word] : 0; changed; changed &= changed - 1)
      open->notes[slot_of(word * LL_WORD_BITS + ll_lowest_bit(changed))] = 0;
    next = list_word(open, word, plain, next);
  }
  moves->count = (int)(next - moves->items);
}

LL_ALWAYS_INLINE void list_open_moves(OpenMoves *open, LlPlay *play) {
  LlViews *views = &open->views;
  ll_views_catch_up(views, play);
  ll_report_work(play->arena, 16 * (open->words + views->stale_count + play->moves.count));
  for (int i = 0; i < views->stale_count; i++)
    pass_on_news(open, views->stale[i]);
  views->stale_count = 0;
  play->moves.count = 0;
  for (int word = 0; word < open->words; word += BLOCK_WORDS)
    if (play->board->traits.word_links && !play->board->rules.slides)
      list_open_block(open, play, word, true);
    else
      list_open_block(open, play, word, false);
  views->stirred = 0;
  views->may_close = false;
}

LL_TARGET_AVX2 static void list_open_moves_with_avx2(OpenMoves *open, LlPlay *play) {
  list_open_moves(open, play);
}

void ll_open_moves_list(OpenMoves *open, LlPlay *play) {
  if (play->board->rules.kernel >= LL_KERNEL_AVX2)
    list_open_moves_with_avx2(open, play);
  else
    list_open_moves(open, play);
}

uint32_t *ll_open_moves_note(OpenMoves *open, const LlRoster *roster, LlPair link) {
  int place = link.second - roster->group_start[roster->group_of[link.first]] - 1;
  open->has_notes = true;
  return &open->notes[open->partners[open->first_partner[link.first] + place].slot];
}
