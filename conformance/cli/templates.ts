/** The files that `init` writes. Each adapter works as it stands, so that there is something to edit towards. */
import { COMMANDS } from '../../reference/api/commands.js';

export const KINDS = ['module', 'browser', 'native', 'emscripten'] as const;
export type Kind = (typeof KINDS)[number];

const FOLDER = 'conformance';
const ADAPTER = `${FOLDER}/adapter.mjs`;
export const BASELINE = `${FOLDER}/baseline.txt`;

const MODULE = `import { typedArrays } from 'texcoord-cts';
// Replace the reference with your own shim.
import { createContext } from 'texcoord-cts/reference';

export default {
  async open({ width, height }) {
    return {
      // An object with glTexCoordPointer and the rest, or a function from a C name to one.
      gl: createContext({ width, height }),
      // How it takes pointers: typedArrays(), dataViews(), or heapOffsets({ bytes, malloc, free }).
      memory: typedArrays(),
    };
  },
};
`;

const BROWSER = `// This runs in headless Chromium, and can load only the files in its own folder and below.
${MODULE.replace(
  '    return {\n',
  `    // A WebGL shim draws on a canvas:
    // const canvas = Object.assign(document.createElement('canvas'), { width, height });
    // const webgl = canvas.getContext('webgl', { antialias: false });
    return {
      // isLost: () => webgl.isContextLost(),
`,
)}`;

const NATIVE = `import { loadLibrary, nativeInstance, openEglContext } from 'texcoord-cts';

export default {
  open({ width, height }) {
    // The context to draw in. A shim on top of OpenGL ES 2 asks for 'gles2'; one that makes its own needs none.
    const { getProcAddress, close } = openEglContext('gl', { width, height });
    // Replace this with your own library, and call its init function:
    // library.func('void shim_init(int width, int height)')(width, height);
    const library = loadLibrary('libEGL.so.1');
    // Drop getProcAddress once the library exports GL itself, or the system's functions will fill its gaps.
    return nativeInstance(library, { prefix: '', getProcAddress, close });
  },
};
`;

const EXPORTS = `${['malloc', 'free', ...COMMANDS.keys()].map((name) => `_${name}`).join('\n')}\n`;

const EMSCRIPTEN_BUILD = `#!/bin/sh
# Builds gl.mjs beside this script. Arguments go to emcc, such as your own GL sources.
set -e
here=$(dirname "$0")
emcc "$here/empty.c" "$@" --no-entry -sLEGACY_GL_EMULATION -sENVIRONMENT=web \\
  "-sEXPORTED_FUNCTIONS=@$here/exports.txt" -sEXPORTED_RUNTIME_METHODS=Browser,HEAPU8 \\
  -sERROR_ON_UNDEFINED_SYMBOLS=0 -Wno-undefined -o "$here/gl.mjs"
`;

export interface Template {
  target: string;
  files: Record<string, string>;
  /** Shell commands that a CI job needs first, and the one that a person does. */
  ciSetUp: string[];
  build?: string;
}

const APT = 'sudo apt-get update && sudo apt-get install -y';
const BUILD = `sh ${FOLDER}/build.sh`;

export const TEMPLATES: Readonly<Record<Kind, Template>> = {
  module: { target: `./${ADAPTER}`, files: { [ADAPTER]: MODULE }, ciSetUp: [] },
  browser: { target: `browser:./${ADAPTER}`, files: { [ADAPTER]: BROWSER }, ciSetUp: [] },
  native: {
    target: `./${ADAPTER}`,
    files: { [ADAPTER]: NATIVE },
    ciSetUp: [`${APT} libegl1 libegl-mesa0 libgl1-mesa-dri`],
  },
  emscripten: {
    target: `emscripten:./${FOLDER}/gl.mjs`,
    files: {
      [`${FOLDER}/exports.txt`]: EXPORTS,
      [`${FOLDER}/empty.c`]: '/* The emulation is all in JavaScript, but emcc needs a source. */\n',
      [`${FOLDER}/build.sh`]: EMSCRIPTEN_BUILD,
    },
    ciSetUp: [`${APT} emscripten`, BUILD],
    build: BUILD,
  },
};

export function workflowOf({ target, ciSetUp }: Template): string {
  const steps = [
    ...ciSetUp,
    'npm install',
    `npx --no texcoord-cts run --target ${target} --baseline ${BASELINE} --html texcoord-cts.html`,
  ];
  return `name: texcoord-cts
on: [push, pull_request]
permissions:
  contents: read
jobs:
  conformance:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
${steps.map((step) => `      - run: ${step}`).join('\n')}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: texcoord-cts
          path: texcoord-cts.html
`;
}
