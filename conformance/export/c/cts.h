/* What the parts of the runner share. */
#ifndef CTS_H
#define CTS_H

#include <stddef.h>
#include <stdint.h>

#include "cts_platform.h"
#include "cts_suite.h"

/* GL's own types, so that the runner needs none of its headers. */
typedef uint32_t GLenum, GLbitfield, GLuint;
typedef int32_t GLint, GLsizei, GLfixed;
typedef uint8_t GLboolean, GLubyte;
typedef int8_t GLbyte;
typedef uint16_t GLushort;
typedef int16_t GLshort;
typedef float GLfloat;
typedef double GLdouble;
typedef ptrdiff_t GLintptr, GLsizeiptr;

#ifndef CTS_APIENTRY
#ifdef _WIN32
#define CTS_APIENTRY __stdcall
#else
#define CTS_APIENTRY
#endif
#endif

/* cts_commands.c and cts_programs.c. Programs are records of 32-bit words, whose fields cts_suite.h names. */

typedef const uint32_t *cts_record;
#define RECORD(offset) (cts_words + (offset))
#define LIST_LENGTH(list) ((list)[0])
#define LIST_ITEM(list, n) RECORD((list)[1 + (n)])

typedef struct {
  double number;
  void *pointer;
} cts_value;

typedef struct {
  const char *name, *alias;
  int feature, signature;
} cts_command;

typedef struct {
  /* The desktop version that made it core, times ten, or 0. */
  int since, is_in_es, choice;
  const char *extensions[CTS_MOST_EXTENSIONS];
} cts_feature;

typedef struct {
  const char *id;
  uint32_t record;
} cts_program;

extern const uint32_t cts_words[];
extern const cts_command cts_commands[CTS_COMMANDS];
extern const cts_feature cts_features[CTS_FEATURES];
extern const cts_program cts_programs[CTS_PROGRAMS];
extern const char cts_manifest[];
platform_function cts_linked(const char *name);
cts_value cts_invoke(int signature, platform_function function, const cts_value *a);

/* cts_main.c */

int cts_run(long first);

/* cts_capabilities.c */

extern platform_function cts_functions[CTS_COMMANDS];
void cts_identify(int must_log);
int cts_applies(cts_record program);

/* cts_execute.c */

extern volatile long cts_current_step;
void cts_execute(cts_record program);
void cts_drain_errors(void);

/* cts_memory.c */

typedef struct {
  unsigned char *start, *guard;
} cts_allocation;

int cts_reserve_memory(void);
cts_allocation cts_allocate(size_t bytes, int guard_before);
int cts_guard_touched(cts_allocation allocation);
void cts_release_memory(void);

/* cts_log.c. A record is a kind, then fields, then cts_log_end. */

uint32_t cts_hash(uint32_t hash, const void *bytes, size_t count);
void cts_log_start(long first);
void cts_log_kind(const char *kind);
void cts_log_number(long number);
void cts_log_text(const char *text);
void cts_log_values(const unsigned char *values, size_t bytes, size_t width);
void cts_log_pixels(const unsigned char *rgba, int width, int height);
void cts_log_end(void);
void cts_log_flush(void);

#endif
