/** Renders the golden images and their masks with the reference. */
import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { RasterizerWrapper } from '../reference/pipeline/pipeline.js';
import { record } from '../conformance/cases/case.js';
import { goldenFiles } from '../conformance/cases/golden.js';
import { readFrame } from '../conformance/cases/kit/scene.js';
import { drawScene, SCENES, type GoldenScene } from '../conformance/cases/scenes.js';
import { SCREEN_LINEAR, shifted } from '../conformance/mutants/legal.js';
import { vary } from '../conformance/mutants/variation.js';
import { frameOfPng, pngOfFrame } from '../conformance/png.js';
import { execute } from '../conformance/program/execute.js';
import { FRAME_SIZE } from '../conformance/program/program.js';
import { countDifferences, IMAGE_THRESHOLD } from '../conformance/verify/image.js';
import { complain, emit, isChecking } from './generated.js';

/** Twice what four subpixel bits can move a vertex. */
const JITTER = 1 / 8;
const MOST_MASKED = 0.25;
const PIXELS = FRAME_SIZE ** 2;

function render(scene: GoldenScene, rasterizers: RasterizerWrapper[]): Uint8Array {
  let step = 0;
  const { program } = record({ es: false }, scene.clauses[0], 0, (t) => {
    drawScene(t, scene);
    step = readFrame(t, FRAME_SIZE, FRAME_SIZE);
  });
  const gl = vary(
    rasterizers.map((rasterizer) => ({ id: '', rasterizer })),
    { width: FRAME_SIZE, height: FRAME_SIZE },
  );
  const { observations, stopped } = execute({ gl }, gl, program);
  if (stopped) throw new Error(stopped.message);
  return observations[step] as Uint8Array;
}

/** White wherever moving the geometry a little in any direction visibly changes a pixel. */
function maskOf(scene: GoldenScene, pixels: Uint8Array, rasterizers: RasterizerWrapper[]): Uint8Array {
  const mask = new Uint8Array(4 * PIXELS).map((_, at) => (at % 4 === 3 ? 255 : 0));
  for (const dx of [-JITTER, 0, JITTER]) {
    for (const dy of [-JITTER, 0, JITTER]) {
      const difference = new Uint8Array(4 * PIXELS);
      countDifferences(
        { pixels, mask: new Uint8Array(PIXELS) },
        render(scene, [...rasterizers, shifted(dx, dy)]),
        difference,
        IMAGE_THRESHOLD / 3,
      );
      for (let at = 0; at < mask.length; at += 4) if (difference[at]) mask.fill(255, at, at + 3);
    }
  }
  return mask;
}

const written = new Set<string>();

function emitGolden(name: string, scene: GoldenScene, rasterizers: RasterizerWrapper[]): void {
  const files = goldenFiles(name);
  const pixels = render(scene, rasterizers);
  const mask = maskOf(scene, pixels, rasterizers);
  const masked = mask.filter((byte, at) => at % 4 === 0 && byte).length / PIXELS;
  if (masked > MOST_MASKED)
    complain(`${name}: ${Math.round(100 * masked)}% of it is masked, so it checks too little`);
  for (const [path, frame] of [
    [files.image, pixels],
    [files.mask, mask],
  ] as const) {
    emit(path, pngOfFrame(frame, FRAME_SIZE), (old) => Buffer.compare(frameOfPng(old), frame) === 0);
    written.add(path);
  }
}

for (const [name, scene] of Object.entries(SCENES)) {
  emitGolden(name, scene, []);
  if (scene.hasApproximation) emitGolden(`${name}.approximate`, scene, [SCREEN_LINEAR]);
}

const folder = dirname(goldenFiles('').image);
for (const path of readdirSync(folder)
  .map((name) => join(folder, name))
  .filter((each) => !written.has(each))) {
  if (isChecking) complain(`${path} belongs to no scene`);
  else rmSync(path);
}
