/** Faults of a shim that tracks state for itself: filters for redundant calls, and commands that borrow the caller's state. */
import { GL } from '../../../reference/api/enums.js';
import { invisible, mutantsOf, type Mutant } from '../variation.js';
import { after, isSame, type Args, type Install } from './tools.js';

const SWITCHES = ['glEnableClientState', 'glDisableClientState'];

/** What may change array state behind a filter's back. */
const INDIRECT = [
  'glPopClientAttrib',
  'glInterleavedArrays',
  'glDeleteBuffers',
  'glTexCoordPointerEXT',
  'glEnable',
  'glDisable',
];

/** Drops a call that repeats the last of its kind. The filter forgets when it should, except after `overlooked`. */
function filtered(calls: string[], overlooked: string): Install {
  return (subject) => {
    const { state, wrap } = subject;
    let last: Args | undefined;
    wrap(calls, (call, args, name) => {
      const now = [name, state.client.clientUnit, state.client.arrayBuffer?.name, ...args];
      if (last && now.every((value, n) => isSame(value, last![n]))) return undefined;
      const result = call(...args);
      last = state.error === GL.NO_ERROR ? now : undefined;
      return result;
    });
    after(
      INDIRECT.filter((name) => name !== overlooked),
      () => (last = undefined),
    )(subject);
  };
}

export const TRACKING: Mutant[] = mutantsOf('stale-set-up', {
  'repeated-pointer-after-pop': [
    'stack.client',
    'glTexCoordPointer was dropped as redundant when it repeated the call before a client pop',
    invisible(filtered(['glTexCoordPointer'], 'glPopClientAttrib')),
  ],
  'repeated-pointer-after-interleaved': [
    'pointer.state',
    'glTexCoordPointer was dropped as redundant when it repeated the call before glInterleavedArrays',
    invisible(filtered(['glTexCoordPointer'], 'glInterleavedArrays')),
  ],
  'repeated-pointer-after-delete': [
    'buffers.capture',
    'glTexCoordPointer was dropped as redundant when it repeated the call before its buffer was deleted',
    invisible(filtered(['glTexCoordPointer'], 'glDeleteBuffers')),
  ],
  'repeated-switch-after-pop': [
    'stack.client',
    'switching the array was dropped as redundant when it repeated the call before a client pop',
    invisible(filtered(SWITCHES, 'glPopClientAttrib')),
  ],
  'repeated-switch-after-interleaved': [
    'enable.switch',
    'switching the array was dropped as redundant when it repeated the call before glInterleavedArrays',
    invisible(filtered(SWITCHES, 'glInterleavedArrays')),
  ],
  'end-unbinds-buffer': [
    'buffers.capture',
    'glEnd unbound the array buffer',
    invisible(after('glEnd', (state) => state.openList || (state.client.arrayBuffer = null))),
  ],
  'bind-texture-selects-client-unit': [
    'units.client-selector',
    'glBindTexture moved the client selector to the active unit',
    invisible(after('glBindTexture', (state) => (state.client.clientUnit = state.activeUnit))),
  ],
  'clear-disables-array': [
    'pointer.state',
    'glClear switched the array off',
    invisible(after('glClear', (state) => (state.array('texCoord').enabled = false))),
  ],
});
