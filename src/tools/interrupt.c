/* The interpreter answers Ctrl-C with a hook, which a long library call such as a string pattern never
 * reaches. tools.enforce_interrupt() gives that answer a moment, and then ends the process. */
#define _POSIX_C_SOURCE 200809L

#include "tools/tools.h"

#include <signal.h>
#include <unistd.h>

enum { GRACE_SECONDS = 1, INTERRUPTED_STATUS = 130 };

static void (*interpreter_answer)(int);

static void end_process(int number) {
  (void)number;
  _exit(INTERRUPTED_STATUS);
}

static void answer_interrupt(int number) {
  signal(SIGALRM, end_process);
  alarm(GRACE_SECONDS);
  interpreter_answer(number);
}

static int enforce_interrupt(lua_State *L) {
  struct sigaction action;
  (void)L;
  if (sigaction(SIGINT, NULL, &action) != 0 || action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN ||
      action.sa_handler == answer_interrupt)
    return 0;
  interpreter_answer = action.sa_handler;
  action.sa_handler = answer_interrupt;
  sigaction(SIGINT, &action, NULL);
  return 0;
}

void tools_add_interrupt(lua_State *L) { tools_set(L, "enforce_interrupt", enforce_interrupt); }
