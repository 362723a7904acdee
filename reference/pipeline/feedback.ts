/** Section 5.3: primitives as tokens. Coordinates are unit 0's, and not divided by q. [feedback.coordinates] [feedback.untextured] */
import { GL } from '../api/enums.js';
import type { FeedbackBuffer } from '../state/state.js';
import type { PrimitiveSink, Vertices } from './vertices.js';

export function feedbackSink(
  { type, size, values }: FeedbackBuffer,
  vertices: Vertices,
  flat: boolean,
): PrimitiveSink {
  const copy = (source: Float64Array, at: number, count: number): void => {
    for (let i = 0; i < count; i++) values.push(source[at + i]);
  };
  const write = (vertex: number, provoking: number): void => {
    copy(vertices.window, 4 * vertex, type === GL['2D'] ? 2 : 3);
    if (type === GL['4D_COLOR_TEXTURE']) values.push(vertices.position[4 * vertex + 3]);
    if (type >= GL['3D_COLOR']) copy(vertices.color, 4 * (flat ? provoking : vertex), 4);
    if (type >= GL['3D_COLOR_TEXTURE']) copy(vertices.texCoord(0), 4 * vertex, 4);
  };
  // One value too many is enough to report the overflow.
  const primitive = (token: number, corners: number[], provoking: number): void => {
    if (values.length > size) return;
    values.push(token);
    if (token === GL.POLYGON_TOKEN) values.push(corners.length);
    for (const corner of corners) write(corner, provoking);
  };
  return {
    point: (a) => primitive(GL.POINT_TOKEN, [a], a),
    line: (a, b, provoking, startsStrip) =>
      primitive(startsStrip ? GL.LINE_RESET_TOKEN : GL.LINE_TOKEN, [a, b], provoking),
    triangle: (a, b, c, provoking) => primitive(GL.POLYGON_TOKEN, [a, b, c], provoking),
    polygon: (corners, provoking) => primitive(GL.POLYGON_TOKEN, corners, provoking),
  };
}
