/** Section 5.3: entering and leaving feedback mode. */
import { GL } from '../api/enums.js';
import { writeValues, type Values } from '../api/pointers.js';
import { checkEnum, checkOperation, checkValue, UnsupportedError } from './errors.js';
import type { FeedbackBuffer, State } from './state.js';

// [feedback.overflow]
function deliver({ target, size, values }: FeedbackBuffer): number {
  const all = values.splice(0);
  writeValues(target, 'float', all.slice(0, size));
  return all.length > size ? -1 : all.length;
}

export function feedbackCommands(state: State) {
  return {
    glFeedbackBuffer(size: number, type: number, buffer: Values): void {
      checkValue(size >= 0);
      checkEnum(type >= GL['2D'] && type <= GL['4D_COLOR_TEXTURE']);
      checkOperation(state.renderMode !== GL.FEEDBACK);
      state.feedback = { target: buffer, size, type, values: [] };
    },
    glRenderMode(mode: number): number {
      if (mode === GL.SELECT) throw new UnsupportedError('selection');
      checkEnum(mode === GL.RENDER || mode === GL.FEEDBACK);
      checkOperation(mode === GL.RENDER || state.feedback);
      const count = state.renderMode === GL.FEEDBACK ? deliver(state.feedback!) : 0;
      state.renderMode = mode;
      return count;
    },
    glPassThrough(token: number): void {
      if (state.renderMode === GL.FEEDBACK) state.feedback!.values.push(GL.PASS_THROUGH_TOKEN, token);
    },
  };
}
