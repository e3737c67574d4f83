#include "tools/judge/judge.h"

#include "engine/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { QUERY_NUMBERS = 4, POINT_BYTES = 24 };

static void flush(Judge *judge) {
  size_t size = judge->pending;
  judge->pending = 0;
  judge->host.write(judge->host.engine.context, judge->output, size);
}

static void print(Judge *judge, const char *text) {
  size_t size = strlen(text);
  if (judge->pending + size > JUDGE_OUTPUT_BYTES)
    flush(judge);
  memcpy(judge->output + judge->pending, text, size);
  judge->pending += size;
}

static size_t flush_and_read(void *context, unsigned char *buffer, size_t capacity) {
  Judge *judge = (Judge *)context;
  flush(judge);
  return judge->host.read(judge->host.engine.context, buffer, capacity);
}

/* Words a message about the line last read. Returns false, for callers that fail with it. */
static bool complain(Judge *judge, const char *format, ...) {
  va_list arguments;
  int length = snprintf(judge->message, JUDGE_MESSAGE_BYTES, "line %.0f: ", (double)judge->input.word_line);
  va_start(arguments, format);
  (void)vsnprintf(judge->message + length, JUDGE_MESSAGE_BYTES - (size_t)length, format, arguments);
  va_end(arguments);
  return false;
}

static bool is_number(Judge *judge, Token token, const char *wanted) {
  if (token == TOKEN_END)
    return complain(judge, "the input ends inside a data set; expected %s", wanted);
  if (judge->input.has_zero)
    return complain(judge, "this is not UTF-8 text (save the file as UTF-8)");
  return token == TOKEN_NUMBER || complain(judge, "expected %s, got \"%s\"", wanted, judge->input.word);
}

static bool read_number(Judge *judge, int64_t *value, const char *wanted) {
  return is_number(judge, input_next(&judge->input, value), wanted);
}

static bool is_within(Judge *judge, int64_t value, int low, int high, const char *what) {
  return (value >= low && value <= high) ||
         complain(judge, "%s must be from %d to %d, not %s", what, low, high, judge->input.word);
}

/* Leaves the size at 0 by 0 where the input properly ends. */
static bool read_size(Judge *judge, int *rows, int *cols) {
  const char *rows_name = "the number of rows", *cols_name = "the number of columns";
  int64_t down = 0, across = 0;
  Token token = input_next(&judge->input, &down);
  if (token == TOKEN_END)
    return true;
  if (!is_number(judge, token, rows_name) ||
      (down != 0 && !is_within(judge, down, 1, LL_MAX_SIDE, rows_name)) ||
      !read_number(judge, &across, cols_name))
    return false;
  if (down == 0)
    return across == 0 || complain(judge, "a board cannot have 0 rows; \"0 0\" ends the input");
  *rows = (int)down;
  *cols = (int)across;
  return is_within(judge, across, 1, LL_MAX_SIDE, cols_name);
}

static bool read_cells(Judge *judge, int rows, int cols) {
  CellsResult result = cells_read(&judge->cells, &judge->input, (size_t)rows * (size_t)cols);
  if (result == CELLS_READ)
    return true;
  char cell[JUDGE_MESSAGE_BYTES / 2];
  int done = (int)judge->cells.count;
  (void)snprintf(cell, sizeof cell, "the cell at row %d, column %d", done / cols + 1, done % cols + 1);
  if (result != CELLS_RANGE)
    return is_number(judge, result == CELLS_WORD ? TOKEN_WORD : TOKEN_END, cell);
  return complain(judge, "%s must be 0, a kind up to %d or -1 for a wall, not %s", cell, (int)CELLS_MAX_KIND,
                  judge->input.word);
}

static void build_board(Judge *judge, int rows, int cols) {
  LlCarver measure = {NULL, 0};
  ll_arena_rewind(&judge->per_set, 0);
  ll_occupancy_carve(&judge->occupancy, &measure, rows, cols);
  LlCarver carver = {LL_NEW(&judge->per_set, char, measure.used), 0};
  ll_occupancy_carve(&judge->occupancy, &carver, rows, cols);
  cells_occupy(&judge->cells, &judge->occupancy, judge->options.closed);
  judge->rule.turns = judge->options.turns;
  judge->rule.neighbours = true;
  judge->rule.on_words = judge->options.kernel != LL_KERNEL_GENERAL && ll_fits_word(&judge->occupancy);
  judge->rule.flood =
      judge->rule.turns > LL_BRIDGE_TURNS ? ll_flood_new(&judge->per_set, &judge->occupancy) : NULL;
}

static int32_t kind_at(const Judge *judge, LlCell cell) {
  return cells_kind(&judge->cells, (size_t)((cell.row - 1) * judge->occupancy.size[LL_COLS] + cell.col - 1));
}

static bool is_move(const Judge *judge, LlCell a, LlCell b) {
  int32_t kind = ll_same_cell(a, b) ? 0 : kind_at(judge, a);
  return kind > 0 && kind == kind_at(judge, b) && ll_linked(&judge->occupancy, &judge->rule, a, b);
}

static void print_path(Judge *judge, LlCell a, LlCell b) {
  uint64_t mark = ll_arena_mark(&judge->per_set);
  LlPath path = ll_best_path(&judge->per_set, &judge->occupancy, &judge->rule, a, b);
  for (int i = 0; i < path.count; i++) {
    char point[POINT_BYTES];
    (void)snprintf(point, sizeof point, " (%d,%d)", path.points[i].row, path.points[i].col);
    print(judge, point);
  }
  ll_arena_rewind(&judge->per_set, mark);
}

static bool is_on_board(const Judge *judge, const int64_t query[QUERY_NUMBERS]) {
  for (int i = 0; i < QUERY_NUMBERS; i++)
    if (query[i] < 1 || query[i] > judge->occupancy.size[i % 2])
      return false;
  return true;
}

static void answer_off_board(Judge *judge) {
  print(judge, "NO\n");
  flush(judge);
  complain(judge, "the query is off the board of %d rows and %d columns, so the answer is NO",
           judge->occupancy.size[LL_ROWS], judge->occupancy.size[LL_COLS]);
  judge->host.warn(judge->host.engine.context, judge->message);
}

static void answer(Judge *judge, LlCell a, LlCell b) {
  bool linked = is_move(judge, a, b);
  print(judge, linked ? "YES" : "NO");
  if (linked && judge->options.paths)
    print_path(judge, a, b);
  print(judge, "\n");
  /* A flood may cross the whole board, and a buffer of such queries is long enough to want interrupting. */
  ll_report_work(&judge->per_set, judge->rule.flood ? (int64_t)judge->cells.total : 0);
}

static bool answer_queries(Judge *judge) {
  const char *count_name = "the number of queries";
  int64_t count, query[QUERY_NUMBERS];
  if (!read_number(judge, &count, count_name) || !is_within(judge, count, 0, INT32_MAX, count_name))
    return false;
  for (; count > 0; count--) {
    for (int i = 0; i < QUERY_NUMBERS; i++)
      if (!read_number(judge, &query[i], i % 2 ? "a query's column" : "a query's row"))
        return false;
    if (is_on_board(judge, query))
      answer(judge, ll_cell((int)query[0], (int)query[1]), ll_cell((int)query[2], (int)query[3]));
    else
      answer_off_board(judge);
  }
  return true;
}

static bool answer_sets(Judge *judge) {
  for (;;) {
    int rows = 0, cols = 0;
    if (!read_size(judge, &rows, &cols))
      return false;
    if (rows == 0 || cols == 0)
      return true;
    if (!read_cells(judge, rows, cols))
      return false;
    build_board(judge, rows, cols);
    if (!answer_queries(judge))
      return false;
  }
}

void judge_init(Judge *judge, const JudgeHost *host, JudgeOptions options) {
  judge->host = *host;
  judge->options = options;
  judge->pending = 0;
  ll_arena_init(&judge->lasting, &host->engine);
  ll_arena_init(&judge->per_set, &host->engine);
  memset(&judge->cells, 0, sizeof judge->cells);
  judge->cells.arena = &judge->lasting;
  judge->cells.kernel = ll_kernel_at_most(options.kernel);
}

const char *judge_run(Judge *judge) {
  input_start(&judge->input, flush_and_read, judge);
  bool answered = answer_sets(judge);
  flush(judge);
  return answered ? NULL : judge->message;
}

void judge_release(Judge *judge) {
  ll_arena_rewind(&judge->per_set, 0);
  ll_arena_rewind(&judge->lasting, 0);
}
