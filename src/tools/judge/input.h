/* The judge's input as a stream of whole numbers, read through one fixed buffer.
 * It takes UTF-8, or UTF-16 with its byte-order mark, with any line ends, and any kind of space between the
 * numbers. */
#ifndef LL_TOOLS_JUDGE_INPUT_H
#define LL_TOOLS_JUDGE_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { INPUT_BUFFER_BYTES = 128 * 1024, INPUT_WORD_BYTES = 24 };

/* Fills at most `capacity` bytes, and gives 0 only at the end. */
typedef size_t (*InputRead)(void *context, unsigned char *buffer, size_t capacity);

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

/* A place in the buffer. The lines before it are counted. */
typedef struct {
  const unsigned char *at, *end;
  uint64_t line;
  bool after_return; /* so that CR LF counts once */
} Cursor;

typedef struct {
  Cursor cursor;
  InputRead read;
  void *context;
  Encoding encoding;
  bool ended;
  bool has_zero;                   /* a word had a zero byte, as UTF-16 with no mark does */
  uint64_t word_line;              /* where the last word was */
  char word[INPUT_WORD_BYTES + 8]; /* its beginning, for messages */
  unsigned char buffer[INPUT_BUFFER_BYTES];
} Input;

typedef enum { TOKEN_NUMBER, TOKEN_WORD, TOKEN_END } Token;

void input_start(Input *input, InputRead read, void *context);

/* Reads one word and the space after it, and no further. A number too large for `value` saturates. */
Token input_next(Input *input, int64_t *value);

#endif
