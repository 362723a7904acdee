/** The C that opens a context on each platform, for exports and reproducers alike. */
import { readFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';

const PLATFORMS = {
  osmesa: { file: 'osmesa', compiler: 'cc', libraries: '-lOSMesa -lm' },
  egl: { file: 'egl', compiler: 'cc', libraries: '-lEGL -lGL -lm' },
  gles1: { file: 'egl', compiler: 'cc', libraries: '-lEGL -lGLESv1_CM -lm' },
  glx: { file: 'glx', compiler: 'cc', libraries: '-lGL -lX11 -lm' },
  wgl: { file: 'wgl', compiler: 'x86_64-w64-mingw32-gcc', libraries: '-lopengl32 -lgdi32' },
  template: { file: 'template', compiler: 'cc', libraries: 'YOUR-GL-LIBRARY' },
};

export type Platform = keyof typeof PLATFORMS;
export const PLATFORM_NAMES = Object.keys(PLATFORMS) as Platform[];

export const C_FOLDER = packageFile('conformance', 'export', 'c');

export function cSource(name: string): string {
  return readFileSync(`${C_FOLDER}/${name}`, 'utf8').replaceAll('\r\n', '\n');
}

export function platformSource(platform: Platform): string {
  const source = cSource(`platform-${PLATFORMS[platform].file}.c`);
  return platform === 'gles1' ? source.replace('#define USE_GLES1 0', '#define USE_GLES1 1') : source;
}

/** `inputs` are the sources, and any library that stands in for the system's. */
export function buildCommand(platform: Platform, inputs: string): string {
  const { compiler, libraries } = PLATFORMS[platform];
  return `${compiler} ${inputs} ${libraries}`;
}
