import { EventEmitter } from 'node:events';
import { Readable } from 'node:stream';
import { scratchFolder } from '../../../test/support/scratch';
import { MEGABYTE } from '../memory/room';
import { createBodies } from './bodies';

/** `stall` is the socket's idle limit running out. */
function newReply() {
  const raw = Object.assign(new EventEmitter(), {
    destroyed: false,
    setTimeout: (_, stall) => Object.assign(raw, { stall }),
    destroy() {
      raw.destroyed = true;
      raw.emit('close');
    },
  });
  return { raw, header() {} };
}

test('a fifth heavy stream is refused until a client ends or stalls', () => {
  const bodies = createBodies(scratchFolder());
  const replies = Array.from({ length: 4 }, newReply);
  for (const reply of replies) bodies.admitHeavy(reply);
  const admit = () => bodies.admitHeavy(newReply());
  expect(admit).toThrow('muchos archivos grandes');

  replies[0].raw.emit('close');
  replies[1].raw.stall();
  expect(replies[1].raw.destroyed).toBe(true);
  admit();
  admit();
  expect(admit).toThrow('muchos archivos grandes');
});

test('downloads wait in memory, then on the disk, and then are refused', async () => {
  const bodies = createBodies(scratchFolder());
  const replies = [100, 300, 2].map((size) => [newReply(), Buffer.alloc(size * MEGABYTE)]);
  const sent = await Promise.allSettled(replies.map((call) => bodies.toSend(...call)));
  for (const [{ raw }] of replies) raw.destroy();

  expect(Buffer.isBuffer(sent[0].value)).toBe(true);
  expect(sent[1].value).toBeInstanceOf(Readable);
  expect(sent[2].reason).toMatchObject({ code: 'unavailable' });
  expect(Buffer.isBuffer(await bodies.toSend(newReply(), replies[2][1]))).toBe(true);
});

test('strangers and photos that fill their turns do not hold up a contract', async () => {
  const { intakes } = createBodies(scratchFolder());
  let finish;
  const held = new Promise((resolve) => (finish = resolve));
  const others = [intakes.public, intakes.photos].map(({ room }) =>
    room(64 * MEGABYTE, () => held),
  );
  expect(await intakes.contracts.room(50 * MEGABYTE, async () => 'stored')).toBe('stored');
  finish();
  await Promise.all(others);
});
