#include "tools/judge/input.h"

#include <string.h>

enum {
  END = -1,
  CONTROL_Z = 0x1A,
  NO_BREAK_SPACE = 0xA0,
  GBK_SPACE_BYTE = 0xA1,
  WIDE_SPACE = 0x3000,
  BYTE_ORDER_MARK = 0xFEFF,
  WIDE_ZERO = 0xFF10,
  REPLACEMENT = 0xFFFD
};

#define SATURATED (INT64_MAX / 16)

/* Appends to the `kept` bytes at the start of the buffer. */
static bool fill(Input *input, size_t kept) {
  size_t added =
      input->ended ? 0 : input->read(input->context, input->buffer + kept, INPUT_BUFFER_BYTES - kept);
  input->ended = added == 0;
  input->cursor.at = input->buffer;
  input->cursor.end = input->buffer + kept + added;
  return added > 0;
}

static int peek_byte(Input *input) {
  return input->cursor.at < input->cursor.end || fill(input, 0) ? *input->cursor.at : (int)END;
}

static int next_byte(Input *input) {
  int byte = peek_byte(input);
  input->cursor.at += byte != END;
  return byte;
}

/* Bytes that are not UTF-8 are noise, except the no-break space of Latin-1 and the wide space of GBK. */
static int finish_utf8(Input *input, int lead) {
  if (lead == NO_BREAK_SPACE)
    return lead;
  if (lead == GBK_SPACE_BYTE && peek_byte(input) == GBK_SPACE_BYTE) {
    next_byte(input);
    return WIDE_SPACE;
  }
  if (lead < 0xC2 || lead > 0xEF)
    return REPLACEMENT;
  int tail = lead < 0xE0 ? 1 : 2, code = lead & (0x3F >> tail);
  for (int i = 0; i < tail; i++) {
    if ((peek_byte(input) & 0xC0) != 0x80)
      return REPLACEMENT;
    code = code << 6 | (next_byte(input) & 0x3F);
  }
  return tail == 2 && code < 0x800 ? (int)REPLACEMENT : code;
}

static int finish_utf16(Input *input, int first) {
  int second = next_byte(input);
  if (second == END)
    return REPLACEMENT;
  return input->encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static inline int next_character(Input *input) {
  int code = next_byte(input);
  if (code != END && input->encoding != ENCODING_UTF8)
    code = finish_utf16(input, code);
  else if (code >= 0x80)
    code = finish_utf8(input, code);
  input->cursor.line += code == '\r' || (code == '\n' && !input->cursor.after_return);
  input->cursor.after_return = code == '\r';
  return code >= WIDE_ZERO && code <= WIDE_ZERO + 9 ? code - WIDE_ZERO + '0' : code;
}

static inline bool is_space(int code) {
  if (code < 0x80)
    return code == ' ' || (code >= '\t' && code <= '\r') || code == CONTROL_Z;
  return code == NO_BREAK_SPACE || (code >= 0x2000 && code <= 0x200B) || code == 0x202F ||
         code == WIDE_SPACE || code == BYTE_ORDER_MARK;
}

/* Adds a character to the copy that messages quote, and returns the copy's length. */
static size_t remember(Input *input, size_t length, int code) {
  char *to = input->word + length;
  if (length >= INPUT_WORD_BYTES) {
    memcpy(to, "...", 4);
    return length;
  }
  input->has_zero |= code == 0;
  size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : 3;
  for (size_t i = size - 1; i > 0; i--, code >>= 6)
    to[i] = (char)(0x80 | (code & 0x3F));
  to[0] = (char)(size == 3 ? 0xE0 | code : size == 2 ? 0xC0 | code : code);
  to[size] = '\0';
  return length + size;
}

static Encoding marked_encoding(int first, int second) {
  if (first == 0xFF && second == 0xFE)
    return ENCODING_UTF16_LITTLE;
  if (first == 0xFE && second == 0xFF)
    return ENCODING_UTF16_BIG;
  return ENCODING_UTF8;
}

void input_start(Input *input, InputRead read, void *context) {
  input->read = read;
  input->context = context;
  input->ended = input->has_zero = input->cursor.after_return = false;
  input->word_line = input->cursor.line = 1;
  if (fill(input, 0) && input->cursor.end == input->buffer + 1)
    fill(input, 1);
  bool has_two = input->cursor.end - input->buffer >= 2;
  input->encoding = has_two ? marked_encoding(input->buffer[0], input->buffer[1]) : ENCODING_UTF8;
}

Token input_next(Input *input, int64_t *value) {
  int code = next_character(input);
  while (is_space(code))
    code = next_character(input);
  if (code == END)
    return TOKEN_END;
  input->word_line = input->cursor.line;
  bool negative = code == '-', has_digit = false, has_other = false;
  int64_t size = 0;
  for (size_t length = 0; code != END && !is_space(code); code = next_character(input)) {
    bool is_digit = code >= '0' && code <= '9', is_sign = length == 0 && (code == '-' || code == '+');
    if (is_digit && size < SATURATED)
      size = size * 10 + (code - '0');
    has_digit |= is_digit;
    has_other |= !is_digit && !is_sign;
    bool is_cut = length >= INPUT_WORD_BYTES;
    length = remember(input, length, code);
    if (has_other && is_cut) /* A word with no end must not keep us reading. */
      break;
  }
  *value = negative ? -size : size;
  return has_digit && !has_other ? TOKEN_NUMBER : TOKEN_WORD;
}
