#include <stdint.h>
#include <windows.h>

#include "cts_platform.h"

static HWND window;
static HDC device;
static HGLRC context;

int platform_open(int width, int height) {
  /* A back buffer keeps its pixels even where another window covers this one. */
  PIXELFORMATDESCRIPTOR wanted = {.nSize = sizeof wanted, .nVersion = 1, .iPixelType = PFD_TYPE_RGBA, .cColorBits = 24,
                                  .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER};
  WNDCLASSA kind = {.style = CS_OWNDC, .lpfnWndProc = DefWindowProcA, .lpszClassName = "texcoord-cts"};
  /* A crash should end the process, not wait in a dialog. */
  SetErrorMode(SEM_NOGPFAULTERRORBOX);
  RegisterClassA(&kind);
  window = CreateWindowA(kind.lpszClassName, "", WS_POPUP | WS_VISIBLE, 0, 0, width, height, NULL, NULL, NULL, NULL);
  device = window ? GetDC(window) : NULL;
  if (!device || !SetPixelFormat(device, ChoosePixelFormat(device, &wanted), &wanted)) return 0;
  context = wglCreateContext(device);
  return context && wglMakeCurrent(device, context);
}

platform_function platform_lookup(const char *name) {
  PROC found = GetProcAddress(GetModuleHandleA("opengl32.dll"), name);
  if (!found) found = wglGetProcAddress(name);
  /* Some drivers say "none" with -1, 1, 2 or 3. */
  return (uintptr_t)found + 1 <= 4 ? NULL : (platform_function)found;
}

void platform_close(void) {
  wglMakeCurrent(NULL, NULL);
  wglDeleteContext(context);
  DestroyWindow(window);
}
