/* Writes the log: records, folded into short lines. Each line's checksum covers every line before it. */
#include <stdio.h>
#include <string.h>

#include "cts.h"

/* Where there is no stdout, compile with -DCTS_PRINT=name and define that function in platform.c. */
#ifdef CTS_PRINT
void CTS_PRINT(const char *line);
#else
#define CTS_PRINT(line) (fputs(line, stdout), fflush(stdout))
#endif

#define LINE_WIDTH 100
#define LONGEST_RUN 64
#define COLOR_SLOTS 64

static const char DIGITS[] = CTS_DIGITS;
static char pending[LINE_WIDTH + 1];
static size_t pending_length;
static uint32_t checksum;

/* FNV-1a. */
uint32_t cts_hash(uint32_t hash, const void *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) hash = (hash ^ ((const unsigned char *)bytes)[i]) * 16777619u;
  return hash;
}

void cts_log_flush(void) {
  char line[sizeof CTS_MARKER + LINE_WIDTH + 16];
  if (pending_length == 0) return;
  checksum = cts_hash(checksum, pending, pending_length);
  pending[pending_length] = '\0';
  pending_length = 0;
  sprintf(line, CTS_MARKER "%s %08lx\n", pending, (unsigned long)checksum);
  CTS_PRINT(line);
}

static void put(char character) {
  pending[pending_length++] = character;
  if (pending_length == LINE_WIDTH) cts_log_flush();
}

static void put_hex(unsigned char byte) {
  put("0123456789abcdef"[byte >> 4]);
  put("0123456789abcdef"[byte & 15]);
}

void cts_log_kind(const char *kind) {
  while (*kind) put(*kind++);
}

void cts_log_end(void) { put(';'); }

void cts_log_number(long number) {
  char text[24];
  sprintf(text, ",%ld", number);
  cts_log_kind(text);
}

void cts_log_text(const char *text) {
  put(',');
  for (; text && *text; text++) {
    if (strchr(DIGITS, *text) || strchr("/=.:", *text)) put(*text);
    else if (*text == ' ') put('+');
    else {
      put('%');
      put_hex((unsigned char)*text);
    }
  }
}

void cts_log_start(long first) {
  checksum = CTS_FIRST_CHECKSUM;
  cts_log_kind(CTS_START);
  cts_log_text(CTS_FINGERPRINT);
  cts_log_number(first);
  cts_log_text(cts_manifest);
  cts_log_end();
}

/* The low byte of each value comes first, whatever this machine's order. */
void cts_log_values(const unsigned char *values, size_t bytes, size_t width) {
  const uint16_t one = 1;
  const size_t flip = *(const unsigned char *)&one ? 0 : width - 1;
  put(',');
  for (size_t i = 0; i < bytes - bytes % width; i++) put_hex(values[i ^ flip]);
}

/* How many pixels from `at` on equal the one `back` places before them. */
static int repeats(const unsigned char *rgba, int at, int back, int count, int most) {
  int length = 0;
  while (length < most && at + length < count &&
         memcmp(rgba + 4 * (at + length), rgba + 4 * (at + length - back), 4) == 0)
    length++;
  return length;
}

/* Each run is its length, then '^' to copy the row below, the slot of a recent colour, or '#' and a new colour. */
void cts_log_pixels(const unsigned char *rgba, int width, int height) {
  const unsigned char *colors[COLOR_SLOTS] = {0};
  const int count = width * height;
  put(',');
  for (int at = 0, colors_seen = 0; at < count;) {
    const unsigned char *pixel = rgba + 4 * at;
    const int same = 1 + repeats(rgba, at + 1, 1, count, LONGEST_RUN - 1);
    const int copied = at < width ? 0 : repeats(rgba, at, width, count, LONGEST_RUN);
    const int length = copied >= same ? copied : same;
    int slot = 0;
    while (slot < COLOR_SLOTS && !(colors[slot] && memcmp(colors[slot], pixel, 4) == 0)) slot++;
    put(DIGITS[length - 1]);
    if (copied >= same) put('^');
    else if (slot < COLOR_SLOTS) put(DIGITS[slot]);
    else {
      colors[colors_seen++ % COLOR_SLOTS] = pixel;
      put('#');
      for (int channel = 0; channel < 4; channel++) put_hex(pixel[channel]);
    }
    at += length;
  }
}
