/** Each scene against its stored image. `scripts/goldens.ts` makes the images and their masks. */
import { readFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';
import { frameOfPng } from '../png.js';
import { FRAME_SIZE } from '../program/program.js';
import type { Faculty, MaskedImage } from '../program/trial.js';
import { single, type Case } from './case.js';
import { readFrame } from './kit/scene.js';
import { drawScene, SCENES } from './scenes.js';

/** A mask is white where implementations may differ. */
export function goldenFiles(name: string): { image: string; mask: string } {
  return {
    image: packageFile('golden', 'images', `${name}.png`),
    mask: packageFile('golden', 'images', `${name}.mask.png`),
  };
}

function load(name: string): MaskedImage {
  const files = goldenFiles(name);
  const mask = frameOfPng(readFileSync(files.mask));
  return {
    pixels: frameOfPng(readFileSync(files.image)),
    mask: new Uint8Array(FRAME_SIZE ** 2).map((_, pixel) => mask[4 * pixel]),
  };
}

export const CASES: Case[] = Object.entries(SCENES).flatMap(([name, scene]) =>
  single(`golden/${name}`, scene, (t) => {
    drawScene(t, scene);
    const usesMatrix = t.steps.some(
      (step) => step.op === 'call' && !step.setup && step.name === 'glMatrixMode',
    );
    const relies: Faculty[] = [
      'readback',
      'draw',
      'texture',
      ...(usesMatrix ? ['texture-matrix' as const] : []),
    ];
    const approximate = scene.hasApproximation && load(`${name}.approximate`);
    t.expect(
      readFrame(t, FRAME_SIZE, FRAME_SIZE),
      { kind: 'image', exact: load(name), approximate },
      { relies },
    );
  }),
);
