/*
 * Memory for one program at a time. On Linux each block lies against a guard page, which is readable
 * but has never been touched, so that the kernel can say afterwards whether anything did.
 */
#define _DEFAULT_SOURCE
#include <stdlib.h>

#include "cts.h"

#define ALIGNMENT 16

static unsigned char *arena;
static size_t used, page = ALIGNMENT;
static int has_guards;

#if defined(__linux__) && !defined(CTS_NO_GUARDS)
#include <sys/mman.h>
#include <unistd.h>

/* Only touched pages take memory. The rest keeps a wild read from crashing. */
#define ADDRESS_SPACE ((size_t)256 << 20)

static int is_resident(unsigned char *address) {
  unsigned char state = 0;
  return mincore(address, 1, &state) == 0 && (state & 1);
}

static void reserve_guarded(void) {
  void *space = mmap(NULL, ADDRESS_SPACE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (space == MAP_FAILED) return;
  madvise(space, ADDRESS_SPACE, MADV_NOHUGEPAGE);
  arena = space;
  /* Some sandboxes call every page resident, which would fail every case. */
  has_guards = !is_resident(arena);
  if (has_guards) page = (size_t)sysconf(_SC_PAGESIZE);
}

/* All of it: a wild read past one program's blocks may have touched a guard page of the next. */
static void forget_pages(void) { madvise(arena, ADDRESS_SPACE, MADV_DONTNEED); }
#else
static int is_resident(unsigned char *address) { return (void)address, 0; }
static void reserve_guarded(void) {}
static void forget_pages(void) {}
#endif

int cts_reserve_memory(void) {
  reserve_guarded();
  if (!arena) arena = calloc(1, CTS_MOST_BYTES + 3 * ALIGNMENT * (CTS_MOST_BLOCKS + 1));
  return arena != NULL;
}

cts_allocation cts_allocate(size_t bytes, int guard_before) {
  unsigned char *first = arena + used + page, *end = first + (bytes + page - 1) / page * page;
  cts_allocation allocation;
  allocation.start = guard_before || !has_guards ? first : end - bytes;
  allocation.guard = guard_before ? first - page : end;
  used = (size_t)(end - arena) + page;
  return allocation;
}

int cts_guard_touched(cts_allocation allocation) { return has_guards && is_resident(allocation.guard); }

void cts_release_memory(void) {
  if (has_guards) forget_pages();
  used = 0;
}
