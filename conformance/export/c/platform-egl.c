#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stddef.h>

#include "cts_platform.h"

#define USE_GLES1 0
static EGLDisplay display;
static EGLSurface surface;
static EGLContext context;

int platform_open(int width, int height) {
  const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, USE_GLES1 ? EGL_OPENGL_ES_BIT : EGL_OPENGL_BIT,
                           EGL_RED_SIZE, 5, EGL_GREEN_SIZE, 5, EGL_BLUE_SIZE, 5, EGL_NONE};
  const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
  EGLConfig config;
  EGLint count = 0;
#ifdef EGL_PLATFORM_SURFACELESS_MESA
  PFNEGLGETPLATFORMDISPLAYEXTPROC get_display = (PFNEGLGETPLATFORMDISPLAYEXTPROC)eglGetProcAddress("eglGetPlatformDisplayEXT");
  if (get_display) display = get_display(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
#endif
  if (!display) display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
  if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(USE_GLES1 ? EGL_OPENGL_ES_API : EGL_OPENGL_API)) return 0;
  if (!eglChooseConfig(display, wanted, &config, 1, &count) || count == 0) return 0;
  surface = eglCreatePbufferSurface(display, config, size);
  context = eglCreateContext(display, config, EGL_NO_CONTEXT, NULL);
  return surface && context && eglMakeCurrent(display, surface, surface, context);
}

platform_function platform_lookup(const char *name) { return (platform_function)eglGetProcAddress(name); }

void platform_close(void) {
  eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display, context);
  eglDestroySurface(display, surface);
}
