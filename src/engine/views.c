#include "engine/views.h"

#include <string.h>

enum { VIEW_BITS = 32, SPACE_BITS = VIEW_BITS - 1 };

/* Beyond two turns every view has this bit, for the moves that need no space: touching tiles, and slides. */
#define ANYWHERE ((uint32_t)1 << SPACE_BITS)

static bool goes_by_spaces(const LlBoard *board) { return board->rules.turns > LL_BRIDGE_TURNS; }

void ll_views_carve(LlViews *views, LlCarver *carver, const LlPlay *play) {
  const LlOccupancy *occupancy = &play->board->occupancy;
  views->by_rank = LL_CARVE(carver, LlView, play->roster.tiles + 1);
  views->news = LL_CARVE(carver, uint32_t, play->roster.tiles + 1);
  views->stale = LL_CARVE(carver, int, play->roster.tiles + 1);
  views->rows = LL_CARVE(carver, uint64_t, ll_axis_words(occupancy, LL_ROWS));
  if (goes_by_spaces(play->board))
    ll_spaces_carve(&views->spaces, carver, occupancy);
}

LL_ALWAYS_INLINE void tell(LlViews *views, int rank, uint32_t news) {
  uint32_t known = views->news[rank];
  views->news[rank] = known | news;
  views->stale[views->stale_count] = rank;
  views->stale_count += known == 0;
}

/* With no branch, since what stands on a cell cannot be predicted. */
LL_ALWAYS_INLINE void tell_cell(LlViews *views, const LlPlay *play, LlCell cell, bool inside, uint32_t news) {
  LlPiece piece = play->board->pieces[ll_index_of(play->board, cell) & -(int)inside];
  int listens = -(int)(inside & (piece.kind > 0) & (piece.cover == LL_BARE));
  tell(views, (piece.id & listens) | (play->roster.tiles & ~listens), news);
}

void ll_views_begin(LlViews *views, const LlPlay *play) {
  const LlOccupancy *occupancy = &play->board->occupancy;
  memcpy(views->rows, occupancy->lines[LL_ROWS], ll_axis_words(occupancy, LL_ROWS) * sizeof(uint64_t));
  views->news[play->roster.tiles] = LL_ALL_NEWS;
  for (int rank = 0; rank < play->roster.tiles; rank++)
    tell(views, rank, LL_ALL_NEWS);
  if (goes_by_spaces(play->board))
    ll_spaces_survey(&views->spaces, occupancy);
}

/* The bits of some positions along an axis. The rows' follow the columns', and both go round. */
LL_ALWAYS_INLINE uint32_t crossing_bits(const LlBoard *board, int axis, uint64_t positions) {
  uint32_t bits = (uint32_t)(positions | positions >> VIEW_BITS);
  unsigned turn = axis == LL_ROWS ? 0 : (unsigned)ll_cols(board) + 2;
  return bits << turn % VIEW_BITS | bits >> (0 - turn) % VIEW_BITS;
}

LL_ALWAYS_INLINE uint32_t own_lines(const LlBoard *board, LlCell cell) {
  return crossing_bits(board, LL_ROWS, ll_bit(cell.col)) | crossing_bits(board, LL_COLS, ll_bit(cell.row));
}

static uint32_t space_bit(int space) {
  return (uint32_t)(space != LL_NO_SPACE) << (unsigned)space % SPACE_BITS;
}

/* A slide depends on what can move in its line, so there any change counts, even if the cell stays taken. */
void ll_views_follow(LlViews *views, const LlPlay *play, const LlJournal *move) {
  const LlBoard *board = play->board;
  const LlChange *end = move->items + move->count;
  for (const LlChange *change = move->items; change < end; change++) {
    tell(views, ll_is_tile(change->piece) ? (int)change->piece.id : play->roster.tiles, LL_ALL_NEWS);
    views->may_close |= change->type != LL_REMOVED && change->type != LL_COVER_CHANGED;
  }
  for (const LlChange *change = move->items; board->rules.slides && change < end; change++)
    views->stirred |= own_lines(board, ll_home_of(board, change->from)) | own_lines(board, change->to);
}

typedef struct {
  LlSpan span;
  uint32_t bits;
} Reach;

LL_NEVER_INLINE Reach long_reach(const LlBoard *board, LlCell cell, int axis) {
  LlSpan span = ll_reach(&board->occupancy, cell, axis);
  uint64_t bits = UINT32_MAX >> ll_max(VIEW_BITS - 1 - (span.high - span.low), 0);
  Reach reach = {span, crossing_bits(board, axis, bits << span.low % VIEW_BITS)};
  return reach;
}

LL_ALWAYS_INLINE Reach reach_of(const LlBoard *board, LlCell cell, int axis) {
  if (!LL_LIKELY(board->link_rule.on_words))
    return long_reach(board, cell, axis);
  uint64_t word = ll_word_reach(board->occupancy.lines[axis][ll_line(cell, axis)], ll_along(cell, axis));
  Reach reach = {{ll_lowest_bit(word), ll_highest_bit(word)}, crossing_bits(board, axis, word)};
  return reach;
}

/* A changed cell is on the crossings of its row and column, and in the view of the four tiles that face it.
 */
LL_ALWAYS_INLINE void notice_crossings(LlViews *views, const LlPlay *play, LlCell cell, bool taken) {
  const LlBoard *board = play->board;
  uint32_t closing = taken || board->rules.slides ? LL_ALL_NEWS : 0;
  views->stirred |= own_lines(board, cell);
  LL_UNROLLED
  for (int axis = 0; axis < 2; axis++) {
    Reach reach = reach_of(board, cell, axis);
    LlRun run = {axis, ll_line(cell, axis), reach.span};
    tell_cell(views, play, ll_run_end(run, 0), run.span.low > 1, reach.bits | closing);
    tell_cell(views, play, ll_run_end(run, 1), run.span.high < board->occupancy.size[!axis],
              reach.bits | closing);
  }
}

/* Under a limit on turns, a new cell can shorten any path in its space. */
static void notice_free_cell(LlViews *views, const LlPlay *play, LlCell cell) {
  int merged[LL_SIDES];
  uint32_t renamed = 0;
  for (int count = ll_spaces_open(&views->spaces, cell, merged); count > 0; count--)
    renamed |= space_bit(merged[count - 1]);
  for (int rank = 0; renamed && rank < play->roster.tiles; rank++)
    if (views->by_rank[rank].wide & renamed)
      tell(views, rank, ~ANYWHERE);
  for (int side = 0; side < LL_SIDES; side++)
    tell_cell(views, play, ll_beside(cell, side), ll_on_board(play->board, ll_beside(cell, side)), ~ANYWHERE);
  views->stirred |= play->board->rules.turns == LL_ANY_TURNS ? 0 : ~ANYWHERE;
}

/* Only net changes count: under gravity, most cells that lose a tile gain another. Returns whether a
 * cell has been taken. */
LL_ALWAYS_INLINE bool notice_changes(LlViews *views, const LlPlay *play, bool by_spaces) {
  bool any_taken = false;
  const LlOccupancy *occupancy = &play->board->occupancy;
  const uint64_t *rows = occupancy->lines[LL_ROWS];
  int words = occupancy->words[LL_ROWS], total = (int)ll_axis_words(occupancy, LL_ROWS);
  for (int first = 0; first < total; first += LL_WORD_BITS) {
    uint64_t changed_words = 0;
    for (int word = ll_min(first + LL_WORD_BITS, total) - 1; word >= first; word--)
      changed_words = 2 * changed_words + (rows[word] != views->rows[word]);
    while (changed_words) {
      int word = first + ll_lowest_bit(changed_words), bit = ll_lowest_bit(rows[word] ^ views->rows[word]);
      LlCell cell =
          words == 1 ? ll_cell(word, bit) : ll_cell(word / words, word % words * LL_WORD_BITS + bit);
      bool taken = rows[word] >> bit & 1;
      changed_words &= changed_words - ((views->rows[word] ^= ll_bit(bit)) == rows[word]);
      any_taken |= taken;
      if (!by_spaces)
        notice_crossings(views, play, cell, taken);
      else if (!any_taken)
        notice_free_cell(views, play, cell);
    }
  }
  return any_taken;
}

/* A slide may end on a taken cell, so under slides a tile sees one line further. */
LL_ALWAYS_INLINE LlView view_of_crossings(const LlBoard *board, LlCell cell) {
  uint32_t bits = reach_of(board, cell, LL_ROWS).bits | reach_of(board, cell, LL_COLS).bits;
  LlView view = {bits, board->rules.turns < LL_BRIDGE_TURNS ? own_lines(board, cell) : bits};
  if (board->rules.slides)
    view.wide |= (bits << 1 | bits >> (VIEW_BITS - 1)) | (bits >> 1 | bits << (VIEW_BITS - 1));
  return view;
}

static LlView view_of_spaces(const LlSpaces *spaces, LlCell cell) {
  uint32_t bits = ANYWHERE;
  for (int side = 0; side < LL_SIDES; side++)
    bits |= space_bit(ll_space_at(spaces, ll_beside(cell, side)));
  LlView view = {bits, bits};
  return view;
}

LL_ALWAYS_INLINE void catch_up(LlViews *views, const LlPlay *play, bool by_spaces) {
  const LlBoard *board = play->board;
  const LlView blind = {0, 0};
  const uint32_t narrow_gains = board->rules.turns < LL_BRIDGE_TURNS ? 0 : UINT32_MAX;
  bool ways_closed = notice_changes(views, play, by_spaces) || board->rules.slides;
  if (by_spaces && ways_closed)
    ll_views_begin(views, play);
  views->may_close |= ways_closed;
  for (const int *rank = views->stale, *end = rank + views->stale_count; rank < end; rank++) {
    LlView *view = &views->by_rank[*rank];
    LlCell cell = play->roster.cells[*rank];
    uint32_t news = views->news[*rank];
    if (news != LL_ALL_NEWS && !by_spaces) {
      view->wide |= news;
      view->narrow |= news & narrow_gains;
    } else if (!ll_on_board(board, cell) || ll_piece(board, cell)->cover) {
      *view = blind;
    } else {
      *view = by_spaces ? view_of_spaces(&views->spaces, cell) : view_of_crossings(board, cell);
    }
  }
}

LL_TARGET_AVX2 static void catch_up_with_avx2(LlViews *views, const LlPlay *play) {
  catch_up(views, play, false);
}

void ll_views_catch_up(LlViews *views, const LlPlay *play) {
  if (goes_by_spaces(play->board))
    catch_up(views, play, true);
  else if (play->board->rules.kernel >= LL_KERNEL_AVX2)
    catch_up_with_avx2(views, play);
  else
    catch_up(views, play, false);
}
