/** The golden scenes. Each should be readable at a glance: most show a letter F on four coloured quarters. */
import { GL } from '../../reference/api/enums.js';
import type { Script } from '../program/script.js';
import type { ClauseId } from '../spec/clauses.js';
import {
  BACKGROUND,
  drawStrip,
  INKS,
  LETTER,
  onTextureMatrix,
  pointCoords,
  pointPositions,
  rectangle,
  SQUARE,
  texelsOf,
  useMipmaps,
  useTexture,
  WHOLE_TEXTURE,
} from './kit/canvas.js';
import { startFrame, makeBuffer, makeTexture, onUnit, setCurrent } from './kit/scene.js';
import { matrixOfRows } from './kit/views.js';

export interface GoldenScene {
  plan: string;
  clauses: ClauseId[];
  draw: (t: Script) => void;
  /** Screen-linear interpolation, which is legal, gives another picture. */
  hasApproximation?: true;
}

function scene(
  plan: string,
  clauses: ClauseId[],
  draw: (t: Script) => void,
  hasApproximation?: true,
): GoldenScene {
  return { plan, clauses, draw, hasApproximation };
}

/** A scene with the letter as its texture. */
function letter(
  plan: string,
  clauses: ClauseId[],
  draw: (t: Script) => void,
  hasApproximation?: true,
): GoldenScene {
  return scene(
    plan,
    clauses,
    (t) => {
      useTexture(t);
      draw(t);
    },
    hasApproximation,
  );
}

function wrapped(plan: string, mode: number, prepare?: (t: Script) => void): GoldenScene {
  return letter(plan, ['texture.sampling'], (t) => {
    prepare?.(t);
    for (const axis of [GL.TEXTURE_WRAP_S, GL.TEXTURE_WRAP_T])
      t.gl.glTexParameteri(GL.TEXTURE_2D, axis, mode);
    drawStrip(t, rectangle(-0.375, -0.375, 1.375, 1.375));
  });
}

/** Bands in which only s varies, so that the bounds on the scale factor meet and the level of detail is exact. */
function mipmapBands(plan: string, minFilter: number, lambdas: number[]): GoldenScene {
  return scene(plan, ['texture.sampling'], (t) => {
    useMipmaps(t, minFilter);
    lambdas.forEach((lambda, band) => {
      const top = 0.875 - band * 0.4375;
      drawStrip(
        t,
        rectangle(0, 0.5, (56 / 32) * 2 ** lambda, 0.5),
        rectangle(-0.875, top - 0.375, 0.875, top),
      );
    });
  });
}

function generated(t: Script, coords: number[], planes: number[][]): void {
  coords.forEach((coord, n) => {
    t.gl.glTexGeni(coord, GL.TEXTURE_GEN_MODE, GL.OBJECT_LINEAR);
    t.gl.glTexGenfv(coord, GL.OBJECT_PLANE, planes[n]);
    t.gl.glEnable(GL.TEXTURE_GEN_S + coord - GL.S);
  });
}

const QUARTERS = [
  [-0.9375, 0.0625],
  [0.0625, 0.0625],
  [-0.9375, -0.9375],
  [0.0625, -0.9375],
].map(([x, y]) => rectangle(x, y, x + 0.875, y + 0.875));
const TRAPEZIUM = [
  [-0.875, -0.875],
  [0.875, -0.875],
  [-0.4375, 0.875],
  [0.4375, 0.875],
];
const HEXAGON = [0, 1, 2, 3, 4, 5].map((n) => [
  0.875 * Math.cos((n * Math.PI) / 3),
  0.875 * Math.sin((n * Math.PI) / 3),
]);
const underneath = ([x, y]: number[]): number[] => [x / 1.75 + 0.5, y / 1.75 + 0.5];

function inMode(plan: string, mode: number, positions: number[][]): GoldenScene {
  return letter(plan, ['draw.modes'], (t) => {
    if (mode >= GL.QUADS) t.needs('quads');
    drawStrip(t, positions.map(underneath), positions, 'float', mode);
  });
}

const TABLE = {
  upright: letter(
    'The whole texture, upright, from pairs of floats.',
    ['draw.arrays', 'raster.coverage'],
    (t) => drawStrip(t),
  ),
  mirrored: letter('s runs from 1 to 0, so the letter faces left.', ['draw.arrays'], (t) =>
    drawStrip(t, rectangle(1, 0, 0, 1)),
  ),
  quarter: letter('Coordinates from 0 to 1/2 show the red quarter.', ['draw.arrays'], (t) =>
    drawStrip(t, rectangle(0, 0, 0.5, 0.5)),
  ),
  shorts: letter('Shorts from 0 to 2 are not normalised: four letters.', ['fetch.integers'], (t) =>
    drawStrip(t, rectangle(0, 0, 2, 2), SQUARE, 'short'),
  ),
  'negative-ints': letter('Ints from -1 to 1 are signed: four letters.', ['fetch.integers'], (t) =>
    drawStrip(t, rectangle(-1, -1, 1, 1), SQUARE, 'int'),
  ),
  doubles: letter('Doubles that swap s and t lay the letter on its side.', ['pointer.type'], (t) =>
    drawStrip(
      t,
      WHOLE_TEXTURE.map(([s, tt]) => [tt, s]),
      SQUARE,
      'double',
    ),
  ),
  fixed: letter('16.16 coordinates from 0 to 1.75.', ['type.fixed'], (t) =>
    drawStrip(t, rectangle(0, 0, 1.75, 1.75), SQUARE, 'fixed'),
  ),
  'size-1': letter(
    'With t = 0 moved to the letter’s top bar, one coordinate gives upright stripes.',
    ['fetch.defaults'],
    (t) => {
      onTextureMatrix(t, () => t.gl.glTranslatef(0, 6.5 / 8, 0));
      drawStrip(
        t,
        WHOLE_TEXTURE.map(([s]) => [s]),
      );
    },
  ),
  'size-3': letter(
    'The matrix adds r to s, which slants the letter.',
    ['pointer.size', 'transform.matrix'],
    (t) => {
      onTextureMatrix(t, () => t.gl.glLoadMatrixf(matrixOfRows([1, 0, 1, 0], [0, 1, 0, 0])));
      drawStrip(
        t,
        WHOLE_TEXTURE.map(([s, tt]) => [s, tt, 0.25 - tt / 2]),
      );
    },
  ),
  'constant-q': letter('q = 1/2 doubles s and t: four letters.', ['raster.projective'], (t) =>
    drawStrip(
      t,
      WHOLE_TEXTURE.map((st) => [...st, 0, 0.5]),
    ),
  ),
  'trapezium-without-q': letter(
    'Without q, the letter breaks along the diagonal of a trapezium.',
    ['draw.arrays'],
    (t) => drawStrip(t, WHOLE_TEXTURE, TRAPEZIUM),
  ),
  'trapezium-with-q': letter(
    'With q in proportion to the width, it stays whole.',
    ['raster.projective', 'raster.perspective'],
    (t) =>
      drawStrip(
        t,
        [
          [0, 0, 0, 2],
          [2, 0, 0, 2],
          [0, 1, 0, 1],
          [1, 1, 0, 1],
        ],
        TRAPEZIUM,
      ),
    true,
  ),
  perspective: letter(
    'A floor that recedes, by w.',
    ['raster.projective', 'raster.perspective'],
    (t) =>
      drawStrip(t, WHOLE_TEXTURE, [
        [-0.875, -0.875, 0, 1],
        [0.875, -0.875, 0, 1],
        [-0.875, 1.875, 0, 3],
        [0.875, 1.875, 0, 3],
      ]),
    true,
  ),
  clipped: letter(
    'A diamond too large for the frame keeps its coordinates where it is cut.',
    ['transform.clip'],
    (t) =>
      drawStrip(t, WHOLE_TEXTURE, [
        [0, -1.5],
        [1.5, 0],
        [-1.5, 0],
        [0, 1.5],
      ]),
  ),
  'matrix-translate': letter('The matrix shifts the texture by a quarter.', ['transform.matrix'], (t) => {
    onTextureMatrix(t, () => t.gl.glTranslatef(0.25, 0, 0));
    drawStrip(t);
  }),
  'matrix-rotate': letter(
    'The matrix turns the texture by 30 degrees about its middle.',
    ['transform.matrix'],
    (t) => {
      onTextureMatrix(t, () => [
        t.gl.glTranslatef(0.5, 0.5, 0),
        t.gl.glRotatef(30, 0, 0, 1),
        t.gl.glTranslatef(-0.5, -0.5, 0),
      ]);
      drawStrip(t);
    },
  ),
  'texgen-s': letter(
    's is generated, twice across, and t comes from the array.',
    ['transform.texgen'],
    (t) => {
      generated(t, [GL.S], [[8 / 7, 0, 0, 1]]);
      drawStrip(t);
    },
  ),
  'texgen-both': letter(
    's and t are generated, upside down, and the array has no say.',
    ['transform.texgen'],
    (t) => {
      generated(
        t,
        [GL.S, GL.T],
        [
          [-4 / 7, 0, 0, 0.5],
          [0, -4 / 7, 0, 0.5],
        ],
      );
      drawStrip(t);
    },
  ),
  repeat: wrapped('Coordinates past the edge repeat.', GL.REPEAT),
  clamp: wrapped('Under GL_CLAMP and NEAREST, the edge texels stretch outwards.', GL.CLAMP, (t) =>
    t.needs('desktop'),
  ),
  'clamp-to-edge': wrapped('Under GL_CLAMP_TO_EDGE they do too.', GL.CLAMP_TO_EDGE, (t) =>
    t.needs('edge-clamp'),
  ),
  linear: scene('LINEAR blurs the letter.', ['texture.sampling'], (t) => {
    useTexture(t, LETTER, GL.LINEAR);
    drawStrip(t);
  }),
  'mipmap-nearest': mipmapBands(
    'Four bands at levels of detail 0 to 3: red, green, blue and yellow.',
    GL.NEAREST_MIPMAP_NEAREST,
    [0, 1, 2, 3],
  ),
  'mipmap-linear': mipmapBands(
    'Four bands at levels 1, 1.5, 2 and 3.5. The halves are blends.',
    GL.LINEAR_MIPMAP_LINEAR,
    [1, 1.5, 2, 3.5],
  ),
  'texture-1d': scene(
    'A 1D texture gives stripes, which slant because s does.',
    ['texture.dimensions'],
    (t) => {
      makeTexture(t, GL.TEXTURE_1D);
      t.gl.glTexImage1D(
        GL.TEXTURE_1D,
        0,
        GL.RGB,
        8,
        0,
        GL.RGB,
        GL.UNSIGNED_BYTE,
        t.data('texels', 'ubyte', texelsOf(['rygcbp#r'])),
      );
      drawStrip(t, [[0], [0.75], [0.25], [1]]);
    },
  ),
  'texture-3d': scene(
    'Four squares show the four slices of a 3D texture: the letter in red, green, blue and purple.',
    ['texture.dimensions'],
    (t) => {
      const slices = ['r', 'g', 'b', 'p'].flatMap((ink) =>
        texelsOf(LETTER.map((row) => row.replace(/\w/g, ink))),
      );
      makeTexture(t, GL.TEXTURE_3D);
      t.gl.glTexImage3D(
        GL.TEXTURE_3D,
        0,
        GL.RGB,
        8,
        8,
        4,
        0,
        GL.RGB,
        GL.UNSIGNED_BYTE,
        t.data('texels', 'ubyte', slices),
      );
      QUARTERS.forEach((positions, slice) =>
        drawStrip(
          t,
          WHOLE_TEXTURE.map((st) => [...st, (slice + 0.5) / 4]),
          positions,
        ),
      );
    },
  ),
  environment: letter(
    'With a yellow vertex colour: MODULATE at the top left, REPLACE at the top right, and no texture below.',
    ['texture.environment', 'texture.off'],
    (t) => {
      t.gl.glColor4f(...INKS.y.map((byte) => byte / 255), 1);
      drawStrip(t, rectangle(0.25, 0.5, 0.875, 1), QUARTERS[0]);
      t.gl.glTexEnvi(GL.TEXTURE_ENV, GL.TEXTURE_ENV_MODE, GL.REPLACE);
      drawStrip(t, rectangle(0.25, 0.5, 0.875, 1), QUARTERS[1]);
      t.gl.glDisable(GL.TEXTURE_2D);
      drawStrip(t, WHOLE_TEXTURE, QUARTERS[2]);
    },
  ),
  'array-off': letter(
    'With the array off, each square takes the current coordinate: blue, yellow, red and green.',
    ['enable.disabled'],
    (t) => {
      pointCoords(t, WHOLE_TEXTURE);
      t.gl.glDisableClientState(GL.TEXTURE_COORD_ARRAY);
      QUARTERS.forEach((positions, n) => {
        setCurrent(t, [n % 2 ? 0.9375 : 0.0625, n < 2 ? 0.9375 : 0.0625]);
        pointPositions(t, positions);
        t.gl.glDrawArrays(GL.TRIANGLE_STRIP, 0, 4);
      });
    },
  ),
  fan: inMode('A hexagonal fan cut out of the letter.', GL.TRIANGLE_FAN, HEXAGON),
  polygon: inMode('The same hexagon as a polygon.', GL.POLYGON, HEXAGON),
  quads: inMode(
    'Four quads cut out of the letter.',
    GL.QUADS,
    QUARTERS.flatMap(([a, b, c, d]) => [a, b, d, c].map(([x, y]) => [x * 0.875, y * 0.875])),
  ),
  indexed: letter(
    'Indices pick two triangles that meet at the middle, like a bow tie.',
    ['draw.elements'],
    (t) => {
      const positions = [...SQUARE, [0, 0]];
      pointPositions(t, positions);
      pointCoords(t, positions.map(underneath));
      t.gl.glDrawElements(GL.TRIANGLES, 6, GL.UNSIGNED_BYTE, t.data('indices', 'ubyte', [4, 2, 0, 1, 3, 4]));
    },
  ),
  interleaved: letter('The upright letter from T2F_V3F.', ['interleaved.formats'], (t) => {
    t.gl.glInterleavedArrays(
      GL.T2F_V3F,
      0,
      t.data(
        'vertices',
        'float',
        SQUARE.flatMap((xy, n) => [...WHOLE_TEXTURE[n], ...xy, 0]),
      ),
    );
    t.gl.glDrawArrays(GL.TRIANGLE_STRIP, 0, 4);
  }),
  list: letter(
    'A list keeps the upright letter (left) after the array is edited to mirror it (right).',
    ['lists.capture'],
    (t) => {
      const list = t.generateList();
      t.gl.glNewList(list, GL.COMPILE);
      drawStrip(t, WHOLE_TEXTURE, rectangle(-0.9375, -0.875, -0.0625, 0.875));
      t.gl.glEndList();
      t.write(
        { block: t.blocks.length - 1, offset: 0 },
        { type: 'float', offset: 0, values: rectangle(1, 0, 0, 1).flat() },
      );
      t.gl.glCallList(list);
      pointPositions(t, rectangle(0.0625, -0.875, 0.9375, 0.875));
      t.gl.glDrawArrays(GL.TRIANGLE_STRIP, 0, 4);
    },
  ),
  buffer: letter('The second half of a buffer turns the letter upside down.', ['buffers.offset'], (t) => {
    pointPositions(t, SQUARE);
    makeBuffer(
      t,
      GL.ARRAY_BUFFER,
      t.data('texCoords', 'float', [...WHOLE_TEXTURE, ...rectangle(0, 1, 1, 0)].flat()),
    );
    t.gl.glTexCoordPointer(2, GL.FLOAT, 0, 32);
    t.gl.glEnableClientState(GL.TEXTURE_COORD_ARRAY);
    t.gl.glDrawArrays(GL.TRIANGLE_STRIP, 0, 4);
  }),
  'two-units': scene(
    'Unit 0 draws an upright purple letter, and unit 1 a yellow one on its side.',
    ['units.draw'],
    (t) => {
      const inked = (ink: string): string[] =>
        LETTER.map((row) => row.replace(/./g, (texel) => (texel === '#' ? ink : '#')));
      useTexture(t, inked('p'));
      onUnit(t, 'glActiveTexture', 1, () => useTexture(t, inked('y')));
      onUnit(t, 'glClientActiveTexture', 1, () =>
        pointCoords(
          t,
          WHOLE_TEXTURE.map(([s, tt]) => [tt, 1 - s]),
        ),
      );
      drawStrip(t);
    },
  ),
};

export const SCENES: Readonly<Record<string, GoldenScene>> = TABLE;

export function drawScene(t: Script, { draw }: GoldenScene): void {
  t.setup(() => startFrame(t, BACKGROUND));
  draw(t);
}
