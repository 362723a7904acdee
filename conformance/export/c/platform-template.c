/* Fill in these three functions. "texcoord-cts export" keeps this file once you have edited it. */
#include <stdio.h>

#include "cts_platform.h"

int platform_open(int width, int height) {
  /* Start your GL here, with a new context current on an RGB framebuffer of this size, and return 1. */
  fprintf(stderr, "platform.c is not filled in: it must make a context of %d by %d pixels\n", width, height);
  return 0;
}

platform_function platform_lookup(const char *name) {
  /*
   * With GCC or Clang on ELF, the runner finds every gl function that is linked in, and this may stay
   * as it is. Link a static library with -Wl,--whole-archive. Elsewhere, return each that you have:
   *
   *   if (strcmp(name, "glClear") == 0) return (platform_function)glClear;
   */
  (void)name;
  return NULL;
}

void platform_close(void) {
  /* Destroy the context, so that the next one starts in GL's initial state. */
}
