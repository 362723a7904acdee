/** Feedback as a second, finer view of coordinates: points, one token and twelve floats each. */
import { GL } from '../../../reference/api/enums.js';
import { sentinelValue } from '../../program/program.js';
import type { CheckOptions, Script } from '../../program/script.js';
import type { Expected } from '../../program/trial.js';
import { about, FEEDBACK_FIELDS } from '../../verify/values.js';

/** Draws in feedback mode, and expects a point with each of these coordinates. `room` limits the buffer, in floats. */
export function expectFeedback(
  t: Script,
  draw: () => void,
  points: number[][],
  options?: CheckOptions,
  room = Infinity,
): void {
  const all = points.flatMap((strq): Expected[] => {
    const scale = Math.max(...strq.map(Math.abs));
    return [
      GL.POINT_TOKEN,
      ...Array<null>(FEEDBACK_FIELDS.length - 5).fill(null),
      ...strq.map((value) => about(value, scale)),
    ];
  });
  const values = all.slice(0, room);
  const buffer = t.output('feedback', 'float', values.length + 1);
  const check: CheckOptions = { relies: ['feedback'], ...options };

  t.gl.glFeedbackBuffer(values.length, GL['4D_COLOR_TEXTURE'], buffer);
  t.gl.glRenderMode(GL.FEEDBACK);
  draw();
  t.expect(
    t.gl.glRenderMode(GL.RENDER),
    { kind: 'values', what: 'glRenderMode’s count', values: [room < all.length ? -1 : all.length] },
    check,
  );
  const read = t.step({ op: 'read', block: buffer.block });
  t.expect(
    read,
    { kind: 'values', what: 'feedback', values: [...values, sentinelValue('float')], show: 'feedback' },
    check,
  );
}
