/** The versions of GL, and which version or extension brings each part of the API. */

export const PROFILES = ['gl1.1', 'gl1.2', 'gl1.3', 'gl1.4', 'gl1.5', 'gles1.1'] as const;
export type Profile = (typeof PROFILES)[number];

export interface FeatureOrigin {
  /** The desktop version that made it core, times ten. */
  since?: number;
  /** Whether OpenGL ES 1.1 has it. */
  es?: true;
  extensions?: readonly string[];
}

const ORIGINS = {
  core: { since: 11, es: true },
  desktop: { since: 11 },
  /** Commands that only ES has. */
  es: { es: true },
  errors: { since: 11, es: true },
  queries: { since: 11, es: true },
  'texture-matrix': { since: 11, es: true },
  'draw-elements': { since: 11, es: true },
  'immediate-mode': { since: 11 },
  'array-element': { since: 11 },
  'interleaved-arrays': { since: 11 },
  'display-lists': { since: 11 },
  'attrib-stack': { since: 11 },
  'client-attrib-stack': { since: 11 },
  feedback: { since: 11 },
  texgen: { since: 11 },
  quads: { since: 11 },
  'texture-1d': { since: 11 },
  'uint-indices': { since: 11, extensions: ['GL_OES_element_index_uint'] },
  'draw-range-elements': { since: 12, extensions: ['GL_EXT_draw_range_elements'] },
  'texture-3d': { since: 12, extensions: ['GL_EXT_texture3D'] },
  'edge-clamp': { since: 12, es: true, extensions: ['GL_SGIS_texture_edge_clamp'] },
  multitexture: { since: 13, es: true, extensions: ['GL_ARB_multitexture'] },
  'transpose-matrix': { since: 13, extensions: ['GL_ARB_transpose_matrix'] },
  'multi-draw': { since: 14, extensions: ['GL_EXT_multi_draw_arrays'] },
  'secondary-color': { since: 14, extensions: ['GL_EXT_secondary_color'] },
  'fog-coord': { since: 14, extensions: ['GL_EXT_fog_coord'] },
  'buffer-objects': { since: 15, es: true, extensions: ['GL_ARB_vertex_buffer_object'] },
  'map-buffer': { since: 15, extensions: ['GL_ARB_vertex_buffer_object'] },
  /** There may be more sets of coordinates than texture units. */
  'coordinate-sets': {
    since: 20,
    extensions: [
      'GL_ARB_fragment_program',
      'GL_ARB_fragment_shader',
      'GL_ARB_vertex_shader',
      'GL_NV_fragment_program',
    ],
  },
  'ext-vertex-array': { extensions: ['GL_EXT_vertex_array'] },
  'locked-arrays': { extensions: ['GL_EXT_compiled_vertex_array'] },
  'half-float': { since: 30, extensions: ['GL_ARB_half_float_vertex', 'GL_NV_half_float'] },
  'packed-types': { since: 33, extensions: ['GL_ARB_vertex_type_2_10_10_10_rev'] },
  'byte-coordinates': { es: true, extensions: ['GL_OES_byte_coordinates'] },
  'fixed-point': { es: true, extensions: ['GL_OES_fixed_point'] },
} as const satisfies Record<string, FeatureOrigin>;

export type Feature = keyof typeof ORIGINS;
export const FEATURE_ORIGINS: Readonly<Record<Feature, FeatureOrigin>> = ORIGINS;
export const FEATURES = Object.keys(ORIGINS) as Feature[];

export interface Version {
  es: boolean;
  /** Major and minor as one number: 15 for 1.5. */
  number: number;
}

export function versionOf(profile: Profile): Version {
  return { es: profile === 'gles1.1', number: 10 + Number(profile.at(-1)) };
}

export function featuresOf(version: Version, extensions: readonly string[]): Set<Feature> {
  return new Set(
    FEATURES.filter((feature) => {
      const origin = FEATURE_ORIGINS[feature];
      const isCore = version.es ? origin.es : version.number >= (origin.since ?? Infinity);
      return isCore || origin.extensions?.some((name) => extensions.includes(name));
    }),
  );
}
