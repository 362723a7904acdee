/* Runs one program and logs what it observes. It judges nothing. */
#include <string.h>

#include "cts.h"

enum { GL_UNSIGNED_BYTE = 0x1401, GL_RGBA = 0x1908 };

/* A limit that was never written would otherwise repeat a billion times. */
#define MOST_REPEATS 65536
#define LARGEST_OFFSET 65535

typedef struct {
  cts_record record;
  cts_allocation allocation;
  /* Of what an input block should hold. */
  uint32_t hash;
  int has_changed;
} block_state;

volatile long cts_current_step = -1;

static block_state blocks[CTS_MOST_BLOCKS];
static uint32_t block_count;
static unsigned char *mapped;
static int is_observed;

/* Values are packed into words by arithmetic, so they land in this machine's byte order. */
static void write_value(unsigned char *to, cts_record words, uint32_t index, uint32_t width) {
  cts_record word = words + index * width / 4;
  const uint32_t bits32 = word[0] >> 8 * (index * width % 4);
  const uint16_t bits16 = (uint16_t)bits32;
  if (width == 1) *to = (unsigned char)bits32;
  else if (width == 2) memcpy(to, &bits16, 2);
  else if (width == 4) memcpy(to, &bits32, 4);
  else {
    const uint64_t bits64 = (uint64_t)word[1] << 32 | word[0];
    memcpy(to, &bits64, 8);
  }
}

static void write_run(unsigned char *bytes, cts_record run) {
  const uint32_t width = run[RUN_WIDTH], size = run[RUN_SIZE];
  size_t at = run[RUN_OFFSET];
  for (uint32_t copy = 0; copy < run[RUN_COPIES]; copy++) {
    for (uint32_t first = 0; first < run[RUN_COUNT]; first += size, at += run[RUN_STRIDE]) {
      for (uint32_t i = 0; i < size; i++) write_value(bytes + at + i * width, RECORD(run[RUN_VALUES]), first + i, width);
    }
  }
}

static uint32_t hash_of(const block_state *block) {
  return cts_hash(CTS_FIRST_CHECKSUM, block->allocation.start, block->record[BLOCK_BYTES]);
}

static void check_unchanged(block_state *block) {
  if (!block->record[BLOCK_OUTPUT] && block->hash != hash_of(block)) block->has_changed = 1;
}

static void place_blocks(cts_record list) {
  block_count = LIST_LENGTH(list);
  for (uint32_t n = 0; n < block_count; n++) {
    block_state *block = &blocks[n];
    cts_record record = LIST_ITEM(list, n), runs = RECORD(record[BLOCK_RUNS]);
    block->record = record;
    block->allocation = cts_allocate(record[BLOCK_BYTES], (int)record[BLOCK_GUARD_BEFORE]);
    memset(block->allocation.start, CTS_SENTINEL, record[BLOCK_BYTES]);
    for (uint32_t i = 0; i < LIST_LENGTH(runs); i++) write_run(block->allocation.start, LIST_ITEM(runs, i));
    block->hash = hash_of(block);
    block->has_changed = 0;
  }
}

static int begin_observation(const char *kind) {
  if (!is_observed) return 0;
  cts_log_kind(kind);
  cts_log_number(cts_current_step);
  return 1;
}

static void observe_numbers(const long *numbers, int count) {
  if (!begin_observation("n")) return;
  for (int i = 0; i < count; i++) cts_log_number(numbers[i]);
  cts_log_end();
}

static void observe_block(uint32_t index) {
  const block_state *block = &blocks[index];
  if (!begin_observation("b")) return;
  cts_log_number((long)index);
  cts_log_values(block->allocation.start, block->record[BLOCK_BYTES], block->record[BLOCK_WIDTH]);
  cts_log_end();
}

static double number_at(cts_record words) {
  double number;
  write_value((unsigned char *)&number, words, 0, sizeof number);
  return number;
}

/* `table` has room for an argument that is a table of pointers. */
static cts_value resolve(cts_record argument, void **table) {
  const uint32_t subject = argument[ARGUMENT_SUBJECT];
  cts_value value = {0, NULL};
  value.number = number_at(argument + ARGUMENT_NUMBER);
  switch (argument[ARGUMENT_KIND]) {
  case KIND_OFFSET: value.pointer = (void *)(intptr_t)value.number; break;
  case KIND_ADDRESS: value.pointer = blocks[subject].allocation.start + (size_t)value.number; break;
  case KIND_LOADED: {
    int32_t loaded;
    memcpy(&loaded, blocks[subject].allocation.start, sizeof loaded);
    value.number += loaded;
    break;
  }
  case KIND_TABLE:
    for (uint32_t i = 0; i < LIST_LENGTH(RECORD(subject)); i++) table[i] = resolve(LIST_ITEM(RECORD(subject), i), NULL).pointer;
    value.pointer = table;
    break;
  }
  return value;
}

/* As a block and an offset. An address of no block differs from run to run, so only its being one is kept. */
static void observe_pointer(const void *pointer, const void *untouched) {
  const uintptr_t address = (uintptr_t)pointer;
  long place[2] = {CTS_NO_BLOCK, -1};
  if (address <= LARGEST_OFFSET) place[1] = (long)address;
  if (pointer == untouched) place[0] = CTS_UNTOUCHED, place[1] = 0;
  for (uint32_t n = 0; n < block_count; n++) {
    const uintptr_t offset = address - (uintptr_t)blocks[n].allocation.start;
    if (offset <= blocks[n].record[BLOCK_BYTES]) place[0] = (long)n, place[1] = (long)offset;
  }
  observe_numbers(place, 2);
}

static void call(cts_record step) {
  const platform_function function = cts_functions[step[CALL_COMMAND]];
  cts_record list = RECORD(step[CALL_ARGUMENTS]);
  static void *table[CTS_LONGEST_TABLE];
  cts_value values[CTS_MOST_ARGUMENTS], result = {0, NULL};
  void *answer = &answer;
  long number;
  if (!function) return;

  for (uint32_t i = 0; i < LIST_LENGTH(list); i++) values[i] = resolve(LIST_ITEM(list, i), table);
  if (step[CALL_RESULT] == RESULT_POINTER) values[1].pointer = &answer;
  cts_record repeat = RECORD(step[CALL_REPEAT]);
  double times = resolve(repeat, NULL).number;
  if (repeat[ARGUMENT_KIND] == KIND_LOADED && times > MOST_REPEATS) times = MOST_REPEATS;
  for (; times > 0; times--) result = cts_invoke(cts_commands[step[CALL_COMMAND]].signature, function, values);

  switch (step[CALL_RESULT]) {
  case RESULT_BLOCK: observe_block(step[CALL_BLOCK]); break;
  case RESULT_POINTER: observe_pointer(answer, &answer); break;
  case RESULT_MAPPING:
    mapped = result.pointer;
    number = mapped != NULL;
    observe_numbers(&number, 1);
    break;
  case RESULT_STRING:
    if (!begin_observation("s")) break;
    cts_log_text(result.pointer);
    cts_log_end();
    break;
  case RESULT_NAME:
  case RESULT_NUMBER: {
    const uint32_t name = (uint32_t)(int64_t)result.number;
    if (step[CALL_RESULT] == RESULT_NAME) memcpy(blocks[step[CALL_BLOCK]].allocation.start, &name, sizeof name);
    number = (long)(int64_t)result.number;
    observe_numbers(&number, 1);
    break;
  }
  }
}

static void read_errors(void) {
  GLenum(CTS_APIENTRY * get_error)(void) = (GLenum(CTS_APIENTRY *)(void))cts_functions[COMMAND_glGetError];
  long codes[CTS_MAX_ERRORS];
  int count = 0;
  if (!get_error) return;
  while (count < CTS_MAX_ERRORS && (codes[count] = (long)get_error()) != 0) count++;
  observe_numbers(codes, count);
}

void cts_drain_errors(void) {
  is_observed = 0;
  read_errors();
}

static void read_frame(int width, int height) {
  typedef void(CTS_APIENTRY * reader)(GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *);
  static uint32_t pixels[CTS_FRAME_SIZE * CTS_FRAME_SIZE];
  const reader read_pixels = (reader)cts_functions[COMMAND_glReadPixels];
  memset(pixels, CTS_SENTINEL, sizeof pixels);
  if (read_pixels) read_pixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  if (!begin_observation("f")) return;
  cts_log_number(width);
  cts_log_pixels((const unsigned char *)pixels, width, height);
  cts_log_end();
}

static void run_step(cts_record step) {
  is_observed = (int)step[STEP_OBSERVED];
  switch (step[STEP_OP]) {
  case OP_CALL: call(step); break;
  case OP_WRITE: {
    block_state *block = &blocks[step[ACCESS_BLOCK]];
    check_unchanged(block);
    write_run(block->allocation.start, RECORD(step[ACCESS_RUN]));
    block->hash = hash_of(block);
    break;
  }
  case OP_WRITE_MAPPED:
    if (mapped) write_run(mapped, RECORD(step[ACCESS_RUN]));
    break;
  case OP_READ: observe_block(step[ACCESS_BLOCK]); break;
  case OP_ERRORS: read_errors(); break;
  case OP_FRAME: read_frame((int)step[FRAME_WIDTH], (int)step[FRAME_HEIGHT]); break;
  }
}

static void log_fault(const char *kind, uint32_t block) {
  cts_log_kind(kind);
  cts_log_number((long)block);
  cts_log_end();
}

static void run_steps(cts_record steps) {
  for (uint32_t n = 0; n < LIST_LENGTH(steps); n++, cts_current_step++) run_step(LIST_ITEM(steps, n));
}

void cts_execute(cts_record program) {
  mapped = NULL;
  place_blocks(RECORD(program[PROGRAM_BLOCKS]));
  cts_current_step = 0;
  run_steps(RECORD(program[PROGRAM_OPENING]));
  run_steps(RECORD(program[PROGRAM_STEPS]));
  run_steps(RECORD(program[PROGRAM_CLEANUP]));
  cts_current_step = -1;
  cts_drain_errors();
  for (uint32_t n = 0; n < block_count; n++) {
    check_unchanged(&blocks[n]);
    if (blocks[n].has_changed) log_fault("changed", n);
    if (cts_guard_touched(blocks[n].allocation)) log_fault("guard", n);
  }
  cts_release_memory();
}
