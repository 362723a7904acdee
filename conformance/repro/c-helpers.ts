/** The functions that a C reproducer may carry, by the names that call for them. Each may use those before it. */
import { FRAME_SIZE, MAX_ERRORS, SENTINEL } from '../program/program.js';

const BYTE = `0x${SENTINEL.toString(16).toUpperCase()}`;

export const C_HELPERS: Record<string, string> = {
  'failures|only_warn': 'static int failures, only_warn;',
  FAIL: `#define FAIL(...) (printf(only_warn ? "warning: " : "FAIL: "), printf(__VA_ARGS__), puts(""), failures += !only_warn)`,
  pointer: 'static void *pointer;',
  mapped: 'static void *mapped;',
  applies_only_if: `static void applies_only_if(int holds, const char *what) {
  if (holds) return;
  printf("Nothing to test: this needs %s\\n", what);
  exit(0);
}`,
  gl_version: `/* 15 for 1.5. */
static int gl_version(void) {
  const char *text = (const char *)glGetString(GL_VERSION);
  int major, minor;
  return text && sscanf(text, "%d.%1d", &major, &minor) == 2 ? 10 * major + minor : 11;
}`,
  has_extension: `static int has_extension(const char *name) {
  const char *at = (const char *)glGetString(GL_EXTENSIONS);
  while (at && (at = strstr(at, name)) && at[strlen(name)] > ' ') at++;
  return at != NULL;
}`,
  texture_units: `static GLint texture_units(void) {
  GLint units = 1;
  glGetIntegerv(GL_MAX_TEXTURE_UNITS, &units);
  return units;
}`,
  unwritten: `/* Bytes that are never written hold ${BYTE}. */
static void *unwritten(size_t bytes) {
  return memset(malloc(bytes), ${BYTE}, bytes);
}`,
  'guarded|remember_memory|check_memory': `/* Each array lies against a page that nothing should touch. Linux can say afterwards whether anything did. */
static struct watched { const char *name; char *start, *guard, *copy; size_t bytes; struct watched *next; } *watched;
#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
static int is_touched(char *page) {
  unsigned char state = 0;
  return mincore(page, 1, &state) == 0 && (state & 1);
}
static char *fresh_pages(size_t bytes) {
  char *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  madvise(pages, bytes, MADV_NOHUGEPAGE);
  return pages;
}
#define PAGE ((size_t)sysconf(_SC_PAGESIZE))
#else
#define is_touched(page) 0
#define fresh_pages malloc
#define PAGE 4096
#endif
static inline void *guarded(const char *name, size_t bytes, int guard_before) {
  const size_t span = (bytes + PAGE - 1) / PAGE * PAGE;
  char *first = (char *)fresh_pages(span + 2 * PAGE) + PAGE, *guard = guard_before ? first - PAGE : first + span;
  struct watched *array = malloc(sizeof *array);
  *array = (struct watched){name, guard_before ? first : guard - bytes, is_touched(guard) ? NULL : guard, malloc(bytes), bytes, watched};
  watched = array;
  return memset(array->start, ${BYTE}, bytes);
}
static void remember_memory(void) {
  for (struct watched *array = watched; array; array = array->next) memcpy(array->copy, array->start, array->bytes);
}
static void check_memory(void) {
  for (struct watched *array = watched; array; array = array->next) {
    if (memcmp(array->copy, array->start, array->bytes)) FAIL("GL changed %s", array->name);
    if (array->guard && is_touched(array->guard)) FAIL("GL went outside %s", array->name);
  }
}`,
  PUT: `/* From \`offset\`, lays the values down \`copies\` times, in elements of \`size\` that are \`stride\` bytes apart. */
#define PUT(array, offset, size, stride, copies, type, ...) do { \\
    static const type put_values[] = {__VA_ARGS__}; \\
    const size_t put_count = sizeof put_values / sizeof(type) / (size); \\
    for (size_t n = 0; n < put_count * (copies); n++) \\
      memcpy((char *)(array) + (offset) + n * (stride), put_values + n % put_count * (size), (size) * sizeof(type)); \\
  } while (0)`,
  expect: `static void expect(int holds, const char *what) {
  if (!holds) FAIL("%s", what);
}`,
  expect_equal: `static void expect_equal(const char *what, double value, double expected) {
  if (value != expected) FAIL("%s is %.10g; expected %.10g", what, value, expected);
}`,
  expect_between: `static void expect_between(const char *what, double value, double low, double high) {
  if (!(value >= low && value <= high)) FAIL("%s is %.10g; expected %.10g to %.10g", what, value, low, high);
}`,
  expect_unwritten: `#define expect_unwritten(what, value) (memcmp(&(value), "${String.fromCharCode(SENTINEL).repeat(8)}", sizeof(value)) ? FAIL("%s was written to", what) : 0)`,
  EXPECT_RANGES: `#define ANY {1, 0}
#define EXPECT_RANGES(what, array, ...) do { \\
    static const double expected_ranges[][2] = {__VA_ARGS__}; \\
    for (int n = 0; n < (int)(sizeof expected_ranges / sizeof *expected_ranges); n++) { \\
      const double the_value = (array)[n], low_end = expected_ranges[n][0], high_end = expected_ranges[n][1]; \\
      if (low_end <= high_end && !(the_value >= low_end && the_value <= high_end)) \\
        FAIL("%s[%d] is %.10g; expected %.10g to %.10g", what, n, the_value, low_end, high_end); \\
    } \\
  } while (0)`,
  expect_match: `#ifdef _WIN32
#define expect_match(what, text, pattern) ((text) ? printf("%s is %s; it should match %s\\n", what, text, pattern) : FAIL("%s is NULL", what))
#else
#include <regex.h>
static void expect_match(const char *what, const char *text, const char *pattern) {
  regex_t compiled;
  if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) || !text || regexec(&compiled, text, 0, NULL, 0))
    FAIL("%s is %s; expected a match for %s", what, text ? text : "NULL", pattern);
}
#endif`,
  'read_errors|error_count': `static GLenum errors_read[${MAX_ERRORS}];
static int error_count;
static int read_errors(void) {
  for (error_count = 0; error_count < ${MAX_ERRORS} && (errors_read[error_count] = glGetError()); error_count++) continue;
  return error_count;
}`,
  raised: `static int raised(GLenum code) {
  int times = 0;
  for (int n = 0; n < error_count; n++) times += errors_read[n] == code;
  return times;
}`,
  expect_errors: `static void expect_errors(int holds, const char *expected) {
  if (!holds || error_count == ${MAX_ERRORS}) FAIL("glGetError gave %d errors, first 0x%04X; expected %s", error_count, errors_read[0], expected);
}`,
  'read_frame|frame': `static GLubyte frame[4 * ${FRAME_SIZE} * ${FRAME_SIZE}];
static int frame_width;
static void read_frame(int width, int height) {
  memset(frame, ${BYTE}, sizeof frame);
  glReadPixels(0, 0, frame_width = width, height, GL_RGBA, GL_UNSIGNED_BYTE, frame);
}`,
  color_at: `/* A colour is three digits: red, green and blue, each divided by 32. */
static const char *color_at(int x, int y) {
  static char digits[4];
  for (int n = 0; n < 3; n++) digits[n] = (char)('0' + frame[4 * (y * frame_width + x) + n] / 32);
  return digits;
}`,
  expect_pixel: `static void expect_pixel(int x, int y, const char *legal) {
  if (!strstr(legal, color_at(x, y))) FAIL("pixel (%d, %d) is %s; expected one of %s", x, y, color_at(x, y), legal);
}`,
  expect_blank: `static void expect_blank(int left, int bottom, int side, const char *background) {
  for (int n = 0, before = failures; n < side * side && failures == before; n++)
    expect_pixel(left + n % side, bottom + n / side, background);
}`,
  expect_drawn_near: `static void expect_drawn_near(int x, int y, int reach, const char *background) {
  for (int row = y - reach; row <= y + reach; row++)
    for (int column = x - reach; column <= x + reach; column++)
      if (strcmp(color_at(column, row), background)) return;
  FAIL("nothing is drawn near (%d, %d)", x, y);
}`,
  expect_color: `/* The lowest and highest legal red, green and blue. */
static void expect_color(int x, int y, int r0, int r1, int g0, int g1, int b0, int b1) {
  const GLubyte *p = frame + 4 * (y * frame_width + x);
  if (p[0] < r0 || p[0] > r1 || p[1] < g0 || p[1] > g1 || p[2] < b0 || p[2] > b1)
    FAIL("pixel (%d, %d) is RGB %d %d %d; expected %d-%d %d-%d %d-%d", x, y, p[0], p[1], p[2], r0, r1, g0, g1, b0, b1);
}`,
};
