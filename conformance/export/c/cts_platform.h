/* What the runner needs from a platform. platform.c provides it. */
#ifndef CTS_PLATFORM_H
#define CTS_PLATFORM_H

typedef void (*platform_function)(void);

/* Makes a new context current, on an RGB framebuffer of this size. Returns 0 if it cannot. */
int platform_open(int width, int height);

/* An entry point by its C name, or NULL. It is asked only for those that the linker did not find. */
platform_function platform_lookup(const char *name);

/* Destroys the context. The next platform_open must give one in GL's initial state. */
void platform_close(void);

#endif
