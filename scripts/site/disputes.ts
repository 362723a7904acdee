/** Where the four accounts of glTexCoordPointer differ, in our words. What implementations do comes from their records. */
import type { ClauseId } from '../../conformance/spec/clauses.js';

export const ACCOUNTS = {
  sgi: 'SGI’s manual page',
  microsoft: 'Microsoft’s page',
  extension: 'EXT_vertex_array',
  specification: 'The specification',
};

export interface Dispute {
  id: string;
  question: string;
  /** An account that is absent says nothing. */
  says: Partial<Record<keyof typeof ACCOUNTS, string>>;
  ruling: string;
  clauses: ClauseId[];
  /** By heading, the selectors of the cases that put the question to an implementation. */
  probes: Record<string, string[]>;
}

export const DISPUTES: readonly Dispute[] = [
  {
    id: 'count',
    question: 'Is there a COUNT query?',
    says: {
      sgi: 'Its list of queries has none.',
      microsoft:
        'Lists GL_TEXTURE_COORD_ARRAY_COUNT, with no suffix, although the command that it describes takes no count.',
      extension: 'Defines TEXTURE_COORD_ARRAY_COUNT_EXT, for the `count` argument of its own pointer call.',
      specification: 'The array’s state has no count (1.1 table 6.6). GL 1.1 left that argument out.',
    },
    ruling:
      'The query belongs to the extension. A target that advertises EXT_vertex_array must report the count, and any other must refuse the name.',
    clauses: ['query.count', 'ext.count'],
    probes: {
      'Reports it, with the extension': ['extensions/vertex-array/count'],
      'Refuses it, without': ['errors/query/count'],
    },
  },
  {
    id: 'stride',
    question: 'Can the stride be queried?',
    says: {
      sgi: 'Lists queries for the switch, size, type and pointer, and leaves the stride out.',
      microsoft: 'Lists GL_TEXTURE_COORD_ARRAY_STRIDE.',
      extension: 'Defines TEXTURE_COORD_ARRAY_STRIDE_EXT, with the value that GL 1.1 kept.',
      specification: 'The stride is state that glGetIntegerv reports (1.1 table 6.6).',
    },
    ruling: 'It can. SGI’s list is incomplete.',
    clauses: ['query.stride'],
    probes: { 'Reports the stride': ['queries/stride'] },
  },
  {
    id: 'begin-end',
    question: 'What if it is called between glBegin and glEnd?',
    says: {
      sgi: 'The call is forbidden. An error is optional, and without one the result is undefined.',
      microsoft: 'There is no error, and the result is undefined.',
      extension:
        'The same as Microsoft. To notice the mistake, a client would have to track glBegin or ask the server.',
      specification: 'The same as SGI (1.5 §2.6.3).',
    },
    ruling:
      'An error and silence are both accepted, and the result records which it was. A call that raises the error must have no effect.',
    clauses: ['begin-end.client-state'],
    probes: { 'Between glBegin and glEnd': ['begin-end/client-state/command=pointer'] },
  },
  {
    id: 'caching',
    question: 'May “static” elements be cached?',
    says: {
      microsoft: 'They may. The page does not say which elements are static.',
      extension:
        'The first `count` elements are static: they may be read at any time, and after editing them a program must describe the array again. The rest are read only by a draw.',
      specification:
        'No element is static. A draw is defined as transferring its elements, and only edits between glBegin and glEnd may be seen out of order (1.5 §2.8).',
    },
    ruling:
      'Microsoft’s remark makes sense only with the extension’s `count`. After the core command, a draw must use what is in memory at that moment.',
    clauses: ['fetch.live', 'fetch.static'],
    probes: {
      'Edits show': ['sequences/edit'],
      'Edits past count show': ['extensions/vertex-array/dynamic'],
    },
  },
  {
    id: 'lists',
    question: 'What happens in a display list?',
    says: {
      microsoft: 'The command cannot be put in one. The page does not say what happens if a program tries.',
      extension:
        'Pointer calls and array switches stay out of lists. A compiled draw takes a copy of its data.',
      specification: 'The command is not compiled, and runs at once (1.5 §5.4).',
    },
    ruling:
      'Calling it while a list is open is no error. It takes effect there and then, and calling the list does not repeat it.',
    clauses: ['lists.client-state', 'lists.capture'],
    probes: { 'Runs at once': ['lists/at-once'], 'Draws copy their data': ['lists/copies'] },
  },
  {
    id: 'formats',
    question: 'Which types are legal, and what is the initial state?',
    says: {
      sgi: 'The array starts disabled. The copy that we have begins after the part on parameters.',
      microsoft:
        'Names SHORT, INT, FLOAT and DOUBLE. The array starts disabled; no initial size, type or stride is given.',
      extension: 'The same four types, each with sizes 1 to 4.',
      specification:
        'The same four types (1.1 table 2.4). The array starts with size 4, type FLOAT and stride 0 (table 6.6).',
    },
    ruling:
      'We follow the specification. Later versions, extensions and ES have other types, so a type is expected to fail only where nothing that the target claims allows it.',
    clauses: ['pointer.type', 'error.type', 'default.format'],
    probes: {
      'Accepts legal types': ['errors/legal'],
      'Refuses the others': ['errors/type'],
      'Initial state': ['defaults/size', 'defaults/type', 'defaults/stride'],
    },
  },
  {
    id: 'stacks',
    question: 'Which attribute stack saves the array?',
    says: {
      sgi: 'Not glPushAttrib. It advises glPushClientAttrib in its place.',
      microsoft: 'Not glPushAttrib. It names glPushClientAttrib only among related commands.',
      extension: 'Not glPushAttrib, and it offers no other way.',
      specification:
        'The array’s state is in the vertex-array group, which the client stack saves (1.5 §6.1.14, table 6.7).',
    },
    ruling: 'The client stack must save and restore the array, and the server stack must leave it alone.',
    clauses: ['stack.client', 'stack.server'],
    probes: { 'Client stack': ['stacks/client'], 'Server stack': ['stacks/server'] },
  },
  {
    id: 'later',
    question: 'What of texture units, buffers and the later draw calls?',
    says: {
      sgi: 'One array, in client memory, used by glDrawArrays, glDrawElements and glArrayElement.',
      microsoft: 'The same as SGI.',
      extension: 'One array, in client memory, used by glDrawArraysEXT and glArrayElementEXT.',
      specification:
        'By 1.5 each texture unit has an array, an array may lie in a buffer object, and range and multi-draw calls use it too (§2.8, §2.9.1).',
    },
    ruling:
      'Both pages describe GL 1.1. Each later feature is required of a target whose version or extensions include it.',
    clauses: ['units.draw', 'buffers.capture', 'draw.range-elements', 'draw.multi'],
    probes: { Units: ['units'], Buffers: ['buffers'], 'Later draws': ['draw/range-*', 'draw/multi-*'] },
  },
];
