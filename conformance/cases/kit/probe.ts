/** The usual experiment: a mesh, a texture, arrays that are set and enabled, and a route to draw them by. */
import { GL } from '../../../reference/api/enums.js';
import { FRAME_SIZE, type Address, type Loaded } from '../../program/program.js';
import type { CheckOptions, Script } from '../../program/script.js';
import type { Levels } from '../../program/trial.js';
import type { ClauseId } from '../../spec/clauses.js';
import { FIGURES, type Mode } from './figures.js';
import { elementBytes, needFormat, TYPES, type TypeName } from './formats.js';
import { Mesh } from './mesh.js';
import {
  drawBatches,
  isSequential,
  needRoute,
  ROUTES,
  storeIndices,
  type Batch,
  type Route,
  type RouteName,
} from './routes.js';
import { makeBuffer, Scene, setCurrent, WHITE } from './scene.js';
import {
  constant,
  pointAt,
  TexCoords,
  upload,
  type ArrayOptions,
  type Source,
  type Texturing,
} from './tex-coords.js';
import { chooseCoordinates, matrixOfRows } from './views.js';

export const SOURCES = ['buffer', 'texcoords-in-buffer', 'vertices-in-buffer'] as const;
export const LIST_MODES = ['compile', 'execute'] as const;
export const LIST_MODE_ENUMS = { compile: GL.COMPILE, execute: GL.COMPILE_AND_EXECUTE };

export interface ProbeOptions extends Omit<ArrayOptions, 'unit' | 'inBuffer'> {
  route?: RouteName;
  mode?: Mode;
  figures?: number;
  first?: number;
  gap?: number;
  source?: 'client' | (typeof SOURCES)[number];
  indices?: 'client' | 'buffer';
  /** With `both`, the array under test is on unit 1 and a plain one is on unit 0. */
  unit?: number | 'both';
  list?: 'none' | (typeof LIST_MODES)[number];
  /** The type and size of positions, unless they are interleaved. */
  vertex?: `${TypeName}-${number}`;
  /** Leaves the texture coordinate array for the case to set and enable. */
  unset?: boolean;
  /** Changes the mesh before any array is made from it. */
  shape?: (mesh: Mesh) => void;
}

/** The clauses that a probe with these options puts to the test, the most particular first. */
export function clausesOf({
  route = 'arrays',
  mode,
  size,
  type,
  stride,
  source,
  indices,
  unit,
  list,
}: ProbeOptions): (ClauseId | false | undefined)[] {
  const inBuffer = source !== undefined && source !== 'client';
  return [
    ROUTES[route].clause,
    'enable.used',
    type && TYPES[type].clause,
    size !== undefined && 'pointer.size',
    size !== undefined && (size < 4 ? 'fetch.defaults' : 'raster.projective'),
    stride !== undefined && (stride === 'packed' ? 'pointer.packed' : 'pointer.stride'),
    stride === 'padded' && 'pointer.address',
    stride === 'interleaved' && 'pointer.layouts',
    mode && 'draw.modes',
    mode && FIGURES[mode].feature === 'quads' && 'raster.polygons',
    list && list !== 'none' && 'lists.capture',
    inBuffer && 'buffers.capture',
    inBuffer && (source === 'buffer' ? 'buffers.offset' : 'buffers.mixed'),
    indices === 'buffer' && ROUTES[route].index && 'buffers.elements',
    Boolean(unit) && 'units.draw',
    Boolean(unit) && 'units.client-selector',
  ];
}

export class Probe {
  readonly scene: Scene;
  readonly mesh: Mesh;
  readonly route: Route;
  readonly texture: Loaded;
  readonly coords: TexCoords;
  /** The array on unit 0 when both units draw. */
  readonly companion: TexCoords | undefined;
  readonly positions: Source & { size: number; type: TypeName; stride: number };
  readonly batches: Batch[];
  /** What the next draw should show, a layer for each textured unit, and in which colour. */
  showing: Texturing[];
  color: Levels = WHITE;

  constructor(
    readonly t: Script,
    private readonly options: ProbeOptions = {},
  ) {
    const { mode = 'triangles', first = 0, gap = 0, source = 'client', palette = 'st' } = options;
    const unit = options.unit === 'both' ? 1 : (options.unit ?? 0);
    this.route = ROUTES[options.route ?? 'arrays'];
    needRoute(t, this.route);
    t.needs(FIGURES[mode].feature);

    const figures = options.figures ?? (this.route.command.startsWith('glMulti') ? 2 : 1);
    this.mesh = new Mesh(t.random, { mode, figures, first, gap, scattered: !isSequential(this.route) });
    options.shape?.(this.mesh);
    this.coords = new TexCoords(t, this.mesh, {
      ...options,
      unit,
      inBuffer: source === 'buffer' || source === 'texcoords-in-buffer',
    });
    this.companion = options.unit === 'both' ? new TexCoords(t, this.mesh, { palette: 'blue' }) : undefined;

    this.scene = new Scene(t);
    this.texture = this.scene.addTexture(palette, unit);
    if (this.companion) this.scene.addTexture('blue');
    if (this.coords.matrix) this.scene.loadView(this.coords.matrix, unit);

    this.positions = this.placePositions(source === 'buffer' || source === 'vertices-in-buffer');
    this.batches = this.placeIndices();
    this.pointPositions();
    t.gl.glEnableClientState(GL.VERTEX_ARRAY);
    this.companion?.pointAndEnable();
    if (!options.unset) this.coords.pointAndEnable();
    // Neither selector may matter to a draw, so they are left apart.
    if (this.companion) t.gl.glClientActiveTexture(GL.TEXTURE1);
    this.showing = [];
    this.show(this.coords);
  }

  pointPositions(): void {
    const { size, type, stride } = this.positions;
    pointAt(this.t, this.positions, (pointer) =>
      this.t.gl.glVertexPointer(size, TYPES[type].gl, stride, pointer),
    );
  }

  /** Another array for the same mesh, to be seen through the same view. */
  another(options: ArrayOptions = {}): TexCoords {
    const { size, type, view, unit } = this.coords;
    return new TexCoords(this.t, this.mesh, { size, type, view, unit, ...options });
  }

  /** From now on, draws should show this array as it is now. */
  show(coords: TexCoords): void {
    this.showing = [coords.shown(), ...(this.companion ? [this.companion.shown()] : [])];
  }

  /** Loads another texture matrix, which draws should use from now on. The default swaps s and t within the `fractions` view. */
  changeMatrix(matrix = matrixOfRows([0, 4 / 3, 0, 0.3125], [4 / 3, 0, 0, 0.6875])): void {
    this.scene.loadMatrix(matrix, this.coords.unit);
    this.coords.matrix = matrix;
    this.show(this.coords);
  }

  /** Sets a current coordinate that the view can show, and returns what it would look like. */
  setCurrent(size = 2): Texturing {
    const { view, unit, matrix } = this.coords;
    const [coordinates] = chooseCoordinates(this.t.random, view, size, 'float', 1);
    setCurrent(this.t, coordinates, unit);
    return constant(coordinates, matrix);
  }

  /** Issues the calls for some figures, and expects nothing of them. */
  issue(figures: number[], route = this.route): void {
    drawBatches(
      this.t,
      route,
      this.mesh.figure.gl,
      figures.map((figure) => this.batches[figure]),
    );
  }

  /** Adds figures to the expected picture, and issues nothing. */
  paint(figures: number[]): void {
    for (const figure of figures) {
      const { elements, count } = this.batches[figure];
      this.scene.shapes.push(
        ...this.mesh.shapes(elements, this.color, (own) => this.showing.map((layer) => layer(own)), count),
      );
    }
  }

  /** Draws some figures, or all of them, directly or through a list as the options say. */
  draw(...figures: number[]): void {
    const which = figures.length > 0 ? figures : this.batches.map((_, figure) => figure);
    const { list = 'none' } = this.options;
    if (list === 'none') this.issue(which);
    else if (list === 'execute') this.t.compile(() => this.issue(which), GL.COMPILE_AND_EXECUTE);
    else this.t.gl.glCallList(this.t.compile(() => this.issue(which)));
    this.paint(which);
  }

  /** Draws a figure by glBegin and glVertex, with the values of `coords` as its coordinates if given. */
  drawImmediate(figure: number, coords?: TexCoords): void {
    const { t, mesh } = this;
    const { values } = mesh.positionRun(3, 12);
    t.gl.glBegin(mesh.figure.gl);
    for (const element of mesh.elements[figure]) {
      const n = element - mesh.lowest;
      if (coords) setCurrent(t, coords.given[n].slice(0, coords.size), coords.unit);
      t.gl.glVertex3f(...values.slice(3 * n, 3 * n + 3));
    }
    t.gl.glEnd();
  }

  expect(options?: CheckOptions & { panels?: number }): void {
    this.scene.expect({ panels: this.batches.length, ...options });
  }

  private placePositions(inBuffer: boolean): Probe['positions'] {
    const { t, mesh, coords } = this;
    if (this.options.stride === 'interleaved') {
      const address = { block: coords.address.block, offset: 0 };
      return {
        address,
        size: 3,
        type: 'float',
        stride: coords.stride,
        buffer: inBuffer ? (coords.buffer ?? upload(t, address)) : undefined,
      };
    }
    const usual = mesh.corners.some((corner) => corner.length > 2) ? 'float-4' : 'float-3';
    const [type, digit] = (this.options.vertex ?? usual).split('-') as [TypeName, string];
    const size = Number(digit);
    const { scalar, encode, isInteger } = TYPES[type];
    needFormat(t, size, type);
    const run = mesh.positionRun(size, elementBytes(size, type));
    // Whole numbers count half pixels, which w or else the modelview matrix scales back.
    const values = encode(isInteger ? run.values.map((value) => value * FRAME_SIZE) : run.values);
    if (isInteger && size < 4) t.gl.glScalef(1 / FRAME_SIZE, 1 / FRAME_SIZE, 1);
    const address = t.block({
      label: 'positions',
      type: scalar,
      bytes: elementBytes(size, type) * mesh.end,
      runs: [{ ...run, type: scalar, values }],
    });
    return { address, size, type, stride: 0, buffer: inBuffer ? upload(t, address) : undefined };
  }

  private placeIndices(): Batch[] {
    const { t, mesh, route } = this;
    const inBuffer = this.options.indices === 'buffer';
    const addresses: Address[] = route.index
      ? storeIndices(t, route.index, mesh.elements, inBuffer ? 3 : 0)
      : [];
    if (route.index && inBuffer) makeBuffer(t, GL.ELEMENT_ARRAY_BUFFER, addresses[0]);
    return mesh.elements.map((elements, n) => ({
      elements,
      indices: inBuffer ? (addresses[n]?.offset ?? 0) : (addresses[n] ?? 0),
    }));
  }
}

/** Sets up, draws everything once, and looks. */
export function drawOnce(t: Script, options: ProbeOptions): void {
  const probe = new Probe(t, options);
  probe.draw();
  probe.expect();
}
