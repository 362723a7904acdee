/*
 * Runs the programs, and prints what they observe for "texcoord-cts judge".
 *
 *   runner > LOG                  from the start
 *   runner --resume LOG >> LOG    from the program after the last that LOG shows
 *   runner FIRST >> LOG           from the program with this number
 *
 * To call cts_run from a main of your own, compile with -DCTS_NO_MAIN.
 */
#define _DEFAULT_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cts.h"

/* Seconds for each program. 0 means no limit. */
#ifndef CTS_TIMEOUT
#define CTS_TIMEOUT 10
#endif

#if defined(__unix__) || defined(__APPLE__)
#include <unistd.h>
#define HAS_ALARM
#else
#define alarm(seconds) (void)0
#endif

#define EXIT_UNUSABLE 2

static const struct {
  int number;
  const char *name;
} SIGNALS[] = {
    {SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGILL, "SIGILL"}, {SIGFPE, "SIGFPE"},
#ifdef HAS_ALARM
    {SIGBUS, "SIGBUS"},   {SIGALRM, "SIGALRM"},
#endif
};
#define SIGNAL_COUNT (sizeof SIGNALS / sizeof *SIGNALS)

static volatile sig_atomic_t is_in_program;

/* Only adds the step and the signal: a program that begins and never ends is a crash without it. */
static void report_death(int number) {
  signal(number, SIG_DFL);
  for (size_t i = 0; i < SIGNAL_COUNT; i++) {
    if (SIGNALS[i].number != number || !is_in_program) continue;
    is_in_program = 0;
    cts_log_kind("died");
    cts_log_number(cts_current_step);
    cts_log_text(SIGNALS[i].name);
    cts_log_end();
    cts_log_flush();
  }
  raise(number);
}

static int refuse(const char *why) {
  fprintf(stderr, "texcoord-cts runner: %s\n", why);
  return EXIT_UNUSABLE;
}

static int open_context(int is_first) {
  if (!is_first) platform_close();
  if (!platform_open(CTS_FRAME_SIZE, CTS_FRAME_SIZE)) return 0;
  cts_identify(is_first);
  return 1;
}

static void log_begin(long number) {
  /* It starts a line, so that it is easy to find. */
  cts_log_flush();
  cts_log_kind("begin");
  cts_log_number(number);
  cts_log_text(cts_programs[number].id);
  cts_log_end();
  cts_log_flush();
}

static void log_mark(const char *kind) {
  cts_log_kind(kind);
  cts_log_end();
  cts_log_flush();
}

/* Returns 0 once the last program has run. */
int cts_run(long first) {
  int is_fresh = 1;
  if (first < 0 || first > CTS_PROGRAMS) return refuse("there is no program with that number");
  if (!cts_reserve_memory()) return refuse("out of memory");
  /* Before the context, so that a driver's own handlers win. */
  for (size_t i = 0; i < SIGNAL_COUNT; i++) signal(SIGNALS[i].number, report_death);
  cts_log_start(first);
  if (!open_context(1)) return refuse("platform_open could not make a context");

  for (long number = first; number < CTS_PROGRAMS; number++) {
    cts_record program = RECORD(cts_programs[number].record);
    if (!cts_applies(program)) continue;
    if (program[PROGRAM_OWN_CONTEXT] && !is_fresh && !open_context(0))
      return refuse("platform_open could not make a second context; resume to go on in a new process");
    log_begin(number);
    is_in_program = 1;
    alarm(CTS_TIMEOUT);
    cts_execute(program);
    alarm(0);
    is_in_program = is_fresh = 0;
    log_mark("end");
  }
  log_mark("done");
  platform_close();
  return 0;
}

#ifndef CTS_NO_MAIN
/* 0 for a log that does not exist yet. */
static long program_after(const char *path) {
  static const char wanted[] = CTS_MARKER "begin,";
  FILE *log = fopen(path, "rb");
  long next = 0, number;
  size_t matched = 0;
  if (!log) return 0;
  for (int character; (character = getc(log)) != EOF;) {
    matched = character == wanted[matched] ? matched + 1 : character == wanted[0];
    if (wanted[matched] != '\0') continue;
    matched = 0;
    if (fscanf(log, "%ld", &number) == 1 && getc(log) == ',') next = number + 1;
  }
  fclose(log);
  return next;
}

int main(int argc, char **argv) {
  if (argc < 2) return cts_run(0);
  if (argc == 3 && strcmp(argv[1], "--resume") == 0) return cts_run(program_after(argv[2]));
  if (argc == 2 && argv[1][0] && strspn(argv[1], "0123456789") == strlen(argv[1]))
    return cts_run(strtol(argv[1], NULL, 10));
  return refuse("the arguments are nothing, --resume LOG, or the number of the first program");
}
#endif
