#include <GL/glx.h>

#include "cts_platform.h"

static Display *display;
static GLXContext context;

int platform_open(int width, int height) {
  /* A back buffer keeps its pixels even where another window covers this one. */
  int wanted[] = {GLX_RGBA, GLX_DOUBLEBUFFER, GLX_RED_SIZE, 4, GLX_GREEN_SIZE, 4, GLX_BLUE_SIZE, 4, None};
  XSetWindowAttributes attributes = {0};
  display = XOpenDisplay(NULL);
  XVisualInfo *info = display ? glXChooseVisual(display, DefaultScreen(display), wanted) : NULL;
  if (!info) return 0;
  attributes.colormap = XCreateColormap(display, DefaultRootWindow(display), info->visual, AllocNone);
  attributes.override_redirect = True;
  Window window = XCreateWindow(display, DefaultRootWindow(display), 0, 0, width, height, 0, info->depth, InputOutput,
                                info->visual, CWBorderPixel | CWOverrideRedirect | CWColormap, &attributes);
  XMapWindow(display, window);
  XSync(display, False);
  context = glXCreateContext(display, info, NULL, True);
  XFree(info);
  return context && glXMakeCurrent(display, window, context);
}

#pragma weak glXGetProcAddressARB
platform_function platform_lookup(const char *name) {
  return glXGetProcAddressARB ? (platform_function)glXGetProcAddressARB((const GLubyte *)name) : NULL;
}

void platform_close(void) {
  glXMakeCurrent(display, None, NULL);
  glXDestroyContext(display, context);
  XCloseDisplay(display);
}
