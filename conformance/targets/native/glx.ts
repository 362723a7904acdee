/** A context on a window, made with GLX 1.2 since that is all that some shims have. */
import type { FrameSize, Instance } from '../../program/adapter.js';
import { koffi } from './koffi.js';
import { loadLibrary, nativeInstance } from './library.js';

const GLX = { RGBA: 4, DOUBLEBUFFER: 5, RED_SIZE: 8, GREEN_SIZE: 9, BLUE_SIZE: 10 };
const X = { InputOutput: 1, CWBorderPixel: 1 << 3, CWOverrideRedirect: 1 << 9, CWColormap: 1 << 13 };

function structures() {
  const { struct, array } = koffi();
  return {
    // The leading members of XVisualInfo, and XSetWindowAttributes with those that we leave at zero lumped together.
    visualInfo: struct({ visual: 'void *', id: 'ulong', screen: 'int', depth: 'int' }),
    attributes: struct({
      pixels: array('ulong', 4),
      gravity: array('int', 3),
      backing: array('ulong', 2),
      saveUnder: 'int',
      masks: array('long', 2),
      overrideRedirect: 'int',
      colormap: 'ulong',
      cursor: 'ulong',
    }),
  };
}

export function openGlx({ width, height }: FrameSize, path = 'libGL.so.1'): Instance {
  const [x11, glx] = [loadLibrary('libX11.so.6'), loadLibrary(path)];
  const chooseVisual = glx.func('void *glXChooseVisual(void *display, int screen, int *attributes)');
  const display: unknown = x11.func('void *XOpenDisplay(const char *name)')(null);
  if (!display)
    throw new Error(
      `cannot open the X display ${process.env.DISPLAY}; unset DISPLAY to have a private one started`,
    );

  // A back buffer keeps its pixels even where another window covers this one.
  const wanted = Int32Array.of(
    GLX.RGBA,
    GLX.DOUBLEBUFFER,
    GLX.RED_SIZE,
    4,
    GLX.GREEN_SIZE,
    4,
    GLX.BLUE_SIZE,
    4,
    0,
  );
  const info: unknown = chooseVisual(display, x11.func('int XDefaultScreen(void *display)')(display), wanted);
  if (!info) throw new Error('GLX has no double-buffered RGB visual');

  const types = structures();
  const { visual, depth } = koffi().decode(info, types.visualInfo) as { visual: bigint; depth: number };
  const root: unknown = x11.func('ulong XDefaultRootWindow(void *display)')(display);
  const colormap: unknown = x11.func(
    'ulong XCreateColormap(void *display, ulong window, void *visual, int alloc)',
  )(display, root, visual, 0);
  const attributes = Buffer.alloc(koffi().sizeof(types.attributes));
  koffi().encode(attributes, types.attributes, {
    pixels: [0, 0, 0, 0],
    gravity: [0, 0, 0],
    backing: [0, 0],
    saveUnder: 0,
    masks: [0, 0],
    overrideRedirect: 1,
    colormap,
    cursor: 0,
  });
  const window: unknown = x11.func(
    'ulong XCreateWindow(void *display, ulong parent, int x, int y, uint w, uint h, uint border, int depth, uint kind, void *visual, ulong mask, void *attributes)',
  )(
    display,
    root,
    0,
    0,
    width,
    height,
    0,
    depth,
    X.InputOutput,
    visual,
    X.CWBorderPixel | X.CWOverrideRedirect | X.CWColormap,
    attributes,
  );
  x11.func('int XMapWindow(void *display, ulong window)')(display, window);
  x11.func('int XSync(void *display, int discard)')(display, 0);

  const context: unknown = glx.func(
    'void *glXCreateContext(void *display, void *visual, void *share, int direct)',
  )(display, info, null, 1);
  const makeCurrent = glx.func('int glXMakeCurrent(void *display, ulong drawable, void *context)');
  if (!context || !makeCurrent(display, window, context))
    throw new Error(`${path} could not make a GLX context`);
  const loader = ['glXGetProcAddressARB', 'glXGetProcAddress'].find((name) => glx.find(name));
  return nativeInstance(glx, {
    getProcAddress: loader ? glx.func(`void *${loader}(const char *name)`) : undefined,
    close() {
      makeCurrent(display, 0, null);
      glx.func('void glXDestroyContext(void *display, void *context)')(display, context);
      x11.func('int XCloseDisplay(void *display)')(display);
    },
  });
}
