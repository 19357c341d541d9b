import fc from 'fast-check';
import { outOfFrame } from '../photos/frame';
import { squareAround } from './align';
import { judgeLiveness } from './judge-liveness';

const turn = (asked, yaw, distance = 0.4) => ({ asked, seen: { yaw, distance } });
const LEFT = turn('left', 25);

test.each([
  ['both turns', 3, [LEFT, turn('front', -5), turn('right', -18)], true, /25° a la izquierda/],
  ['a tilted photo', 0, [turn('left', 11), turn('right', -11)], false, /paso 1.*11°/],
  ['the other way', 0, [LEFT, turn('right', 25)], false, /paso 2 se pidió mirar a la derecha/],
  ["someone else's turn", 0, [LEFT, turn('right', -25, 0.65)], false, /no es el de la selfie/],
  ['an empty frame', 0, [LEFT, { asked: 'right', seen: null }], false, /un solo rostro/],
  ['a turned selfie', 25, [LEFT, turn('right', -25)], false, /no mira al frente/],
  ['one side only', 0, [LEFT, turn('front', 0)], false, /ambos lados/],
])('%s', (_name, yaw, turns, passed, reason) => {
  expect(judgeLiveness(yaw, turns)).toEqual({ passed, reason: expect.stringMatching(reason) });
});

test("a face's square moves, grows and turns with its landmarks", () => {
  const landmarks = [
    [-30, -20],
    [-10, -19],
    [30, -20],
    [10, -19],
    [0, 10],
  ].map(([x, y]) => ({ x, y }));
  const first = squareAround(landmarks);
  const within = (min, max) => fc.double({ min, max, noNaN: true });
  const moving = fc.property(within(0, 2000), within(0.2, 9), within(-2, 2), (x, scale, angle) => {
    const move = (point) =>
      outOfFrame({ x, y: 50, angle }, { x: point.x * scale, y: point.y * scale });
    const square = squareAround(landmarks.map(move));
    expect(square).toMatchObject({
      x: expect.closeTo(move(first).x),
      y: expect.closeTo(move(first).y),
      width: expect.closeTo(first.width * scale),
      angle: expect.closeTo(first.angle + angle),
    });
  });
  fc.assert(moving, { seed: 3 });
});
