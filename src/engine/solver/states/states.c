/* The loop of the state search. Its stack is explicit, so that it can stop after any node.
 *
 * Frames 0 to `depth` are the moves from the start to the present position. The moves that each has yet to
 * try lie in `untried`, one frame's after another's.
 *
 * Verdicts rest on one rule: a position enters the table only when all its moves have been proved to lose. A
 * frame that left moves out is *partial*, and so is every frame that led to it. A restart abandons its frames
 * and records nothing. */
#include "engine/solver/states/states.h"

#include "engine/solver/states/ordering.h"

/* Of every RUNS_PER_FULL_RUN runs, one searches from the start and the others vary the longest line. */
enum { FIRST_WIDTH = 64, GREEDY_RUNS = 2, RUNS_PER_FULL_RUN = 6, GROWING_RUNS = 384, NEARLY_AS_LONG = 2 };

typedef struct {
  LlKey key;
  LlCandidate played;
  int first_candidate;
  bool partial; /* some moves here or below were left out, so failure proves nothing */
} Frame;

typedef struct {
  LlArena *arena;
  LlPosition position;
  const LlRoster *roster;
  LlTranspositions table;
  LlOrdering ordering;
  Frame *frames;
  LlCandidates untried;
  const LlBoard *board;
  LlGoal *goal;                      /* of the present position; NULL for a clearing */
  int depth, winning_depth, deepest; /* in moves: now, of a win, and in any run */
  int replay_depth;                  /* how much of the longest line this run begins with */
  int width;      /* the most moves that a frame keeps, which bounds memory on huge boards */
  int *left;      /* by group: its tiles */
  bool listed;    /* the top frame has its candidates */
  bool kept_line; /* this run has replaced the longest line */
  int64_t runs;
  int run_depth;    /* the deepest of this run */
  int64_t patience; /* how many more nodes it may spend without going deeper */
} StateSearch;

static void move_best_to(LlCandidate *candidates, int count, int place) {
  int best = 0, best_score = candidates[0].score;
  for (int i = 1; i < count; i++) {
    best = candidates[i].score > best_score ? i : best;
    best_score = ll_max(best_score, candidates[i].score);
  }
  LlCandidate candidate = candidates[best];
  candidates[best] = candidates[place];
  candidates[place] = candidate;
}

/* Starts fetching the part of the table that making each move will read. */
LL_ALWAYS_INLINE void prefetch_buckets(const StateSearch *search, const LlCandidate *candidates, int count,
                                       LlKey key) {
  for (int i = 0; i < count; i++)
    LL_PREFETCH(ll_bucket_of(&search->table, ll_key_after(search->position.keys, &candidates[i], key)));
}

/* While the line is being replayed, its move is the only candidate. */
static void list_candidates(StateSearch *search, Frame *frame) {
  LlCandidates *untried = &search->untried;
  frame->first_candidate = untried->count;
  frame->partial = search->depth < search->replay_depth;
  if (frame->partial) {
    LL_RESERVE(search->arena, LlCandidate, untried, untried->count + 1);
    untried->items[untried->count++] = search->ordering.line[search->depth];
    return;
  }
  search->position.list(search->position.state, untried);
  int count = untried->count - frame->first_candidate;
  if (count > 0 && search->position.keys)
    prefetch_buckets(search, untried->items + frame->first_candidate, count, frame->key);
  if (count > 0)
    ll_ordering_score(&search->ordering, search->left, untried->items + frame->first_candidate, count);
  frame->partial = count > search->width;
  for (int kept = 0; frame->partial && kept < search->width; kept++)
    move_best_to(untried->items + frame->first_candidate + kept, count - kept, 0);
  untried->count = frame->first_candidate + ll_min(count, search->width);
}

static void try_best_candidate(StateSearch *search, Frame *frame) {
  int count = search->untried.count - frame->first_candidate;
  move_best_to(search->untried.items + frame->first_candidate, count, count - 1);
  frame->played = search->untried.items[--search->untried.count];
  frame[1].key = frame->key;
  if (!search->position.make(search->position.state, &frame->played, &search->table, &frame[1].key))
    return;
  search->left[search->roster->group_of[frame->played.first]] -= 2;
  search->depth++;
  if (search->goal && ll_standing(search->goal, search->board) == LL_WON)
    search->winning_depth = search->depth;
  search->listed = false;
}

/* Each run's first line is also kept if it is nearly the longest, so that the search drifts out of a local
 * optimum. */
static void keep_line_if_long(StateSearch *search) {
  if (search->depth <= search->ordering.length - (search->kept_line ? 0 : NEARLY_AS_LONG + 1))
    return;
  search->ordering.length = search->depth;
  search->deepest = ll_max(search->deepest, search->depth);
  search->kept_line = true;
  for (int i = 0; i < search->depth; i++)
    search->ordering.line[i] = search->frames[i].played;
}

static void backtrack_state(StateSearch *search, bool lost) {
  keep_line_if_long(search);
  const LlCandidate *played = &search->frames[--search->depth].played;
  search->position.unmake(search->position.state, played, lost);
  search->left[search->roster->group_of[played->first]] += 2;
}

/* It grows at first, since a board that many runs have not decided is one to search more thoroughly. */
static int64_t unit_of_patience(const StateSearch *search) {
  return 4 + search->roster->tiles / 12 +
         (search->runs < GROWING_RUNS ? search->runs : (int64_t)GROWING_RUNS) / 4;
}

/* Runs from the start last 1, 2, 1, 4, 1, 2, 1, 8, ... units, so that one of them can finish a proof. */
static void restart_states(StateSearch *search) {
  while (search->depth > 0)
    backtrack_state(search, false);
  int64_t full_runs = search->runs / RUNS_PER_FULL_RUN + 1, unit = unit_of_patience(search);
  bool replays = search->runs++ % RUNS_PER_FULL_RUN != 0 && search->ordering.length > 0;
  ll_ordering_draw_priorities(&search->ordering, search->runs <= GREEDY_RUNS);
  search->replay_depth = replays ? ll_ordering_vary_line(&search->ordering) : 0;
  search->run_depth = -1;
  search->patience = replays ? unit : unit * (full_runs & -full_runs);
  search->kept_line = false;
  search->untried.count = 0;
  search->listed = false;
}

/* The frame has no move left to try. Returns whether that proves the board unsolvable. If the first frame
 * fails only for want of width, later runs get twice as much, so the search stays complete. */
static bool close_frame(StateSearch *search, Frame *frame) {
  if (search->depth > 0) {
    if (!frame->partial)
      ll_transpositions_add(&search->table, frame->key);
    frame[-1].partial |= frame->partial;
    backtrack_state(search, !frame->partial);
    return false;
  }
  if (!frame->partial)
    return true;
  if (search->replay_depth == 0 && search->width < LL_MAX_MOVES)
    search->width *= 2;
  restart_states(search);
  return false;
}

/* A node is spent on each listing. A run loses patience only at nodes that are no deeper than it has been. */
static LlVerdict advance_states(void *state, int64_t *nodes) {
  StateSearch *search = (StateSearch *)state;
  while (search->depth < search->winning_depth) {
    Frame *frame = &search->frames[search->depth];
    if (search->listed) {
      if (search->untried.count > frame->first_candidate)
        try_best_candidate(search, frame);
      else if (close_frame(search, frame))
        return LL_UNSOLVABLE;
    } else if (*nodes <= 0) {
      return LL_UNKNOWN;
    } else if (search->depth <= search->run_depth && search->patience-- <= 0) {
      restart_states(search);
    } else {
      --*nodes;
      search->run_depth = ll_max(search->run_depth, search->depth);
      list_candidates(search, frame);
      search->listed = true;
    }
  }
  return LL_SOLVABLE;
}

static void states_solution(void *state, LlMoves *moves) {
  const StateSearch *search = (const StateSearch *)state;
  const LlStackLayout *layout = search->position.layout;
  for (int i = 0; i < search->depth; i++) {
    LlMove move = search->frames[i].played.move;
    moves->items[moves->count++] =
        layout ? ll_link_in_order(ll_from_stacks(layout, move.first), ll_from_stacks(layout, move.second))
               : move;
  }
}

int ll_state_search_deepest(const LlMethod *search) { return ((const StateSearch *)search->state)->deepest; }

/* The fastest that serves the board. */
static LlPosition choose_position(LlPlay *play, const LlStackLayout *layout, LlGoal *goal, const int *left) {
  if (!layout)
    return goal ? ll_goal_position(play, goal) : ll_general_position(play, false);
  return ll_heightmap_position_fits(play->arena, layout)
             ? ll_heightmap_position(play->arena, layout, left, play->board->rules.kernel)
             : ll_stack_position(play->arena, layout, play->board->rules.kernel);
}

LlMethod ll_state_search(LlPlay *play, const LlStackLayout *layout, const LlGoal *goal, uint64_t seed) {
  StateSearch *search = LL_NEW_ZEROED(play->arena, StateSearch, 1);
  search->arena = play->arena;
  search->roster = &play->roster;
  ll_ordering_init(&search->ordering, play, seed);
  search->board = play->board;
  search->winning_depth = goal ? INT32_MAX : play->roster.tiles / 2;
  if (goal)
    *(search->goal = LL_NEW(play->arena, LlGoal, 1)) = ll_goal_copy(play->arena, goal);
  search->width = FIRST_WIDTH;
  search->frames = LL_NEW(play->arena, Frame, play->roster.tiles / 2 + 1);
  search->frames[0].key = ll_key_of(0);
  search->left = LL_NEW(play->arena, int, play->roster.groups);
  for (int group = 0; group < play->roster.groups; group++)
    search->left[group] = ll_group_size(&play->roster, group);
  search->position = choose_position(play, layout, search->goal, search->left);
  ll_transpositions_init(&search->table, play->arena);
  LlMethod method = {search, advance_states, states_solution};
  return method;
}
