/** Moves that change client state, arrays and buffers. */
import { GL } from '../../../reference/api/enums.js';
import { switchArray } from '../../cases/kit/queries.js';
import { PLAIN } from '../world.js';
import { pick, type Action } from './action.js';

const INTERLEAVED = [
  { format: GL.T2F_V3F, size: 2, stride: 20, vertex: [3, 8] },
  { format: GL.V3F, size: 1, stride: 12, vertex: [3, 0] },
  { format: GL.T4F_V4F, size: 4, stride: 32, vertex: [4, 16] },
  { format: GL.T2F_N3F_V3F, size: 2, stride: 32, vertex: [3, 20] },
];

export const CLIENT_ACTIONS = {
  pointer: {
    weight: 4,
    run: (world, [a, b, c, d], { sizes, types, has, isWide }) =>
      world.point(
        world.layoutOf(pick(sizes, a), pick(types, b), c, isWide),
        has('buffer-objects') && d % 2 === 1,
      ),
  },
  'pointer-again': { run: (world) => world.pointAgain() },
  switch: {
    weight: 2,
    run: ({ t, model }, [a]) =>
      switchArray(
        t,
        a % 4 === 3 ? model.state.array('texCoord').enabled : !model.state.array('texCoord').enabled,
      ),
  },
  'server-switch': {
    needs: ['ext-vertex-array'],
    run: ({ t, model }) =>
      t.call(model.state.array('texCoord').enabled ? 'glDisable' : 'glEnable', [GL.TEXTURE_COORD_ARRAY]),
  },
  edit: {
    weight: 2,
    run(world, [a, b], { has }) {
      const { t } = world;
      const stored = world.storedFor(world.model.state.array('texCoord'));
      // An interleaved block holds positions too, and keeps them only if it is edited in place.
      if (!stored || t.blocks[stored.address.block].runs.length > 1) return;
      const whole = { block: stored.address.block, offset: 0 };
      t.write(whole, world.runOf(stored.layout));
      // A buffer holds a copy, so an edit that is not uploaded must not show.
      if (!stored.buffer || a % 4 === 2) return;
      world.bind(GL.ARRAY_BUFFER, stored.buffer);
      if (b % 3 === 2 && has('map-buffer')) {
        t.gl.glMapBuffer(GL.ARRAY_BUFFER, GL.WRITE_ONLY);
        t.step({ op: 'write-mapped', bytes: t.blocks[whole.block].bytes, run: world.runOf(stored.layout) });
        t.gl.glUnmapBuffer(GL.ARRAY_BUFFER);
        return;
      }
      const skipped = a % 4 === 3 ? 8 * Math.floor(t.blocks[whole.block].bytes / 16) : 0;
      if (a % 4 !== 1)
        t.gl.glBufferSubData(GL.ARRAY_BUFFER, skipped, t.blocks[whole.block].bytes - skipped, {
          ...whole,
          offset: skipped,
        });
      else t.gl.glBufferData(GL.ARRAY_BUFFER, t.blocks[whole.block].bytes, whole, GL.DYNAMIC_DRAW);
    },
  },
  interleaved: {
    needs: ['interleaved-arrays'],
    weight: 2,
    run(world, [a, b, c], { has }) {
      const { format, size, stride, vertex } = pick(INTERLEAVED, a);
      const step = stride + 8 * (b % 2);
      const pointer = world.store(
        { size, type: 'float', stride: step, offset: 0 },
        has('buffer-objects') && c % 3 === 2,
        [world.positionRun(vertex[0], step, vertex[1])],
      );
      world.t.gl.glInterleavedArrays(format, b % 2 ? step : 0, pointer);
    },
  },
  'client-unit': {
    needs: ['multitexture'],
    weight: 3,
    run: (world) => world.selectClientUnit(1 - world.model.state.client.clientUnit),
  },
  bind: {
    needs: ['buffer-objects'],
    run: (world, [a]) => world.bind(GL.ARRAY_BUFFER, pick([undefined, ...world.buffers.values()], a)?.buffer),
  },
  delete: {
    needs: ['buffer-objects'],
    run({ t, model, buffers }, [a]) {
      // Popping a deleted buffer is undefined, and so is the pointer of a normal array that has lost one.
      const { clientStack, client } = model.state;
      const isSafe =
        clientStack.length === 0 && !client.arrays.some(({ name, enabled }) => enabled && name === 'normal');
      if (!isSafe || buffers.size === 0) return;
      const [name, { buffer }] = pick([...buffers], a);
      t.gl.glDeleteBuffers(1, buffer.address);
      buffers.delete(name);
    },
  },
  'push-client': {
    needs: ['client-attrib-stack'],
    weight: 2,
    run({ t, model }, [a, b]) {
      const repeat = b % 8 === 7 ? 6 : undefined;
      const mask = pick(
        [GL.CLIENT_VERTEX_ARRAY_BIT, GL.CLIENT_ALL_ATTRIB_BITS, GL.CLIENT_PIXEL_STORE_BIT],
        a,
      );
      if (model.state.clientStack.length + (repeat ?? 1) <= 16)
        t.call('glPushClientAttrib', [mask], { repeat });
    },
  },
  'pop-client': {
    needs: ['client-attrib-stack'],
    weight: 2,
    run: ({ t, model }, _, { has }) =>
      (model.state.clientStack.length > 0 || has('errors')) && t.gl.glPopClientAttrib(),
  },
  'again-after-pop': {
    needs: ['client-attrib-stack'],
    run(world, [a], { sizes }) {
      const { t, model } = world;
      if (model.state.clientStack.length === 16) return;
      const enabled = !model.state.array('texCoord').enabled;
      t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
      if (a % 2) switchArray(t, enabled);
      else world.point({ ...PLAIN, size: pick(sizes, a >> 1) }, false);
      t.gl.glPopClientAttrib();
      if (a % 2) switchArray(t, enabled);
      else world.pointAgain();
    },
  },
} satisfies Record<string, Action>;
