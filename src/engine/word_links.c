/* A flood that takes a whole line of cells at a step. */
#include "engine/word_links.h"

/* One leg across the lines, from the cells in `from` to all that they lead to. */
static void sweep_across(const uint64_t *lines, int last, const uint64_t *from, uint64_t *to) {
  uint64_t going = 0;
  for (int line = 0; line <= last; going |= from[line++])
    to[line] = going &= ~lines[line];
  going = 0;
  for (int line = last; line >= 0; going |= from[line--])
    to[line] |= going &= ~lines[line];
}

/* One leg along the lines. Returns whether it reaches any new cell. */
static bool spread_along(const uint64_t *lines, int last, const uint64_t *from, uint64_t *reached) {
  bool grew = false;
  for (int line = 0; line <= last; line++)
    for (uint64_t fresh; (fresh = from[line] & ~reached[line]) != 0; grew = true)
      reached[line] |= ll_word_reach(lines[line], ll_lowest_bit(fresh));
  return grew;
}

/* With an odd number of legs the path comes to `b` along its line. With an even number, it comes across. */
bool ll_word_wanders(const LlOccupancy *occupancy, LlCell a, LlCell b, int axis, int turns) {
  const uint64_t *lines = occupancy->lines[axis];
  uint64_t along[LL_WORD_BITS] = {0}, across[LL_WORD_BITS] = {0};
  int last = occupancy->size[axis] + 1, line = ll_line(b, axis), goal = ll_along(b, axis);
  uint64_t arriving = ll_word_reach(occupancy->lines[!axis][goal], line) & ~ll_bit(line);
  along[ll_line(a, axis)] = ll_word_reach(lines[ll_line(a, axis)], ll_along(a, axis));
  for (int turn = 2; turn <= turns; turn += 2) {
    sweep_across(lines, last, along, across);
    if (across[line] & ll_word_reach(lines[line], goal))
      return true;
    if (turn == turns || !spread_along(lines, last, across, along))
      return false;
    for (uint64_t corners = arriving; corners; corners &= corners - 1)
      if (along[ll_lowest_bit(corners)] >> goal & 1)
        return true;
  }
  return false;
}
