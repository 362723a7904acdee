/** Section 5.3: primitives as tokens. Coordinates are unit 0's, and not divided by q. [feedback.coordinates] [feedback.untextured] */
import { GL } from '../api/enums.js';
import type { FeedbackBuffer } from '../state/state.js';
import type { PrimitiveSink, Vertices } from './vertices.js';

export function feedbackSink(
  { type, size, values }: FeedbackBuffer,
  vertices: Vertices,
  flat: boolean,
): PrimitiveSink {
  const write = (tokens: number[], corners: number[], provoking: number): void => {
    if (values.length > size) return;
    values.push(...tokens);
    for (const corner of corners) {
      const at = 4 * corner;
      const colorAt = flat ? 4 * provoking : at;
      values.push(...vertices.window.subarray(at, at + (type === GL['2D'] ? 2 : 3)));
      if (type === GL['4D_COLOR_TEXTURE']) values.push(vertices.position[at + 3]);
      if (type >= GL['3D_COLOR']) values.push(...vertices.color.subarray(colorAt, colorAt + 4));
      if (type >= GL['3D_COLOR_TEXTURE']) values.push(...vertices.texCoord(0).subarray(at, at + 4));
    }
  };
  return {
    point: (a) => write([GL.POINT_TOKEN], [a], a),
    line: (a, b, provoking, startsStrip) =>
      write([startsStrip ? GL.LINE_RESET_TOKEN : GL.LINE_TOKEN], [a, b], provoking),
    triangle: (a, b, c, provoking) => write([GL.POLYGON_TOKEN, 3], [a, b, c], provoking),
    polygon: (corners, provoking) => write([GL.POLYGON_TOKEN, corners.length], corners, provoking),
  };
}
