/** The reference's implementation-dependent values (tables 6.30 to 6.33). */
export const LIMITS = {
  framebufferSize: 4096,
  textureSize: 2048,
  texture3dSize: 256,
  textureUnits: 4,
  /** Larger points and wider lines are drawn at this size. */
  pointSize: 4096,
  listNesting: 64,
  attribStackDepth: 16,
  modelviewStackDepth: 32,
  projectionStackDepth: 4,
  textureStackDepth: 4,
  /** Names from one glGen call, vertices in one draw, and bytes in one buffer object. Past these: GL_OUT_OF_MEMORY. */
  namesAtOnce: 1 << 16,
  drawVertices: 1 << 24,
  bufferBytes: 1 << 30,
} as const;
