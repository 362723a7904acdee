#include <GL/osmesa.h>
#include <stdlib.h>

#include "cts_platform.h"

static OSMesaContext context;
static void *framebuffer;

int platform_open(int width, int height) {
  context = OSMesaCreateContextExt(OSMESA_RGBA, 0, 0, 0, NULL);
  framebuffer = calloc((size_t)(width * height), 4);
  return context && OSMesaMakeCurrent(context, framebuffer, GL_UNSIGNED_BYTE, width, height);
}

#pragma weak OSMesaGetProcAddress
platform_function platform_lookup(const char *name) {
  return OSMesaGetProcAddress ? (platform_function)OSMesaGetProcAddress(name) : NULL;
}

#pragma weak OSMesaDestroyContext
void platform_close(void) {
  if (OSMesaDestroyContext) OSMesaDestroyContext(context);
  free(framebuffer);
}
