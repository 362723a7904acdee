/** The viewport, rasterization and depth settings, and glClear. */
import { GL } from '../api/enums.js';
import { LIMITS } from '../api/limits.js';
import { packColor } from '../pipeline/color.js';
import { checkEnum, checkValue } from './errors.js';
import { clamp01 } from './setters.js';
import type { State } from './state.js';

// There is no stencil or accumulation buffer, so their bits are legal and clear nothing.
const CLEAR_BITS = GL.COLOR_BUFFER_BIT | GL.DEPTH_BUFFER_BIT | 0x600;

export function framebufferCommands(state: State) {
  return {
    glViewport(x: number, y: number, width: number, height: number): void {
      checkValue(width >= 0 && height >= 0);
      state.viewport = [
        x,
        y,
        Math.min(width, LIMITS.framebufferSize),
        Math.min(height, LIMITS.framebufferSize),
      ];
    },
    glDepthRange(near: number, far: number): void {
      state.depthRange = [clamp01(near), clamp01(far)];
    },
    glShadeModel(mode: number): void {
      checkEnum(mode === GL.FLAT || mode === GL.SMOOTH);
      state.shadeModel = mode;
    },
    glPointSize(size: number): void {
      checkValue(size > 0);
      state.pointSize = size;
    },
    glLineWidth(width: number): void {
      checkValue(width > 0);
      state.lineWidth = width;
    },
    glDepthFunc(func: number): void {
      checkEnum(func >= GL.NEVER && func <= GL.ALWAYS);
      state.depthFunc = func;
    },
    glDepthMask(flag: number | boolean): void {
      state.depthMask = Boolean(flag);
    },
    glClearColor(red: number, green: number, blue: number, alpha: number): void {
      state.clearColor = [red, green, blue, alpha].map(clamp01);
    },
    glClearDepth(depth: number): void {
      state.clearDepth = clamp01(depth);
    },
    glClear(mask: number): void {
      checkValue((mask & ~CLEAR_BITS) === 0);
      if (state.renderMode !== GL.RENDER) return;
      const [r, g, b, a] = state.clearColor;
      if (mask & GL.COLOR_BUFFER_BIT) state.colorBuffer.fill(packColor(r, g, b, a));
      if (mask & GL.DEPTH_BUFFER_BIT && state.depthMask) state.depthBuffer.fill(state.clearDepth);
    },
    // A hint may be ignored, and every command is complete when it returns.
    glHint(target: number, mode: number): void {
      checkEnum(
        target >= GL.PERSPECTIVE_CORRECTION_HINT &&
          target <= GL.FOG_HINT &&
          mode >= GL.DONT_CARE &&
          mode <= GL.NICEST,
      );
    },
    glFlush(): void {},
    glFinish(): void {},
  };
}
