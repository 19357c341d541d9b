import sharp from 'sharp';
import { seeded, type Random } from './holders';

export interface Shot {
  /** The share of the photo's width that the card takes. */
  fill: number;
  /** Degrees: about the lens's axis, and away from the lens about each of the card's own. */
  roll: number;
  pitch: number;
  yaw: number;
  /** The blur's sigma, in pixels. */
  blur: number;
  /** 1 is well lit. */
  light: number;
  /** How much of the light is lost from one side to the other. */
  shade: number;
  noise: number;
  table: [number, number, number];
  /** The radius of a reflection at the centre, in pixels. */
  glare: number;
}

const [WIDTH, HEIGHT, FOCAL] = [1600, 1200, 1500];
const TABLES: Shot['table'][] = [
  [120, 82, 50],
  [40, 42, 48],
  [190, 160, 120],
  [70, 100, 140],
  [228, 226, 222],
];
const GOOD: Shot = {
  fill: 0.75,
  roll: 3,
  pitch: 5,
  yaw: -4,
  blur: 0.6,
  light: 1,
  shade: 0.1,
  noise: 3,
  table: [120, 82, 50],
  glare: 0,
};

/** Tilted, blurred, dim and on a table, each by a random amount. */
export function carelessShot(random: Random): Shot {
  const between = (least: number, most: number) => least + random() * (most - least);
  return {
    fill: between(0.5, 0.8),
    roll: between(-14, 14) + (random() < 0.2 ? 180 : 0),
    pitch: between(-20, 20),
    yaw: between(-20, 20),
    blur: between(0.5, 2.2),
    light: between(0.35, 1),
    shade: between(0, 0.4),
    noise: between(2, 8),
    table: TABLES[Math.floor(random() * TABLES.length)] ?? GOOD.table,
    glare: 0,
  };
}

/** Where on the flat card, in card widths from its centre, a pixel of the photo looks. */
function sightOf({ fill, roll, pitch, yaw }: Shot) {
  const radians = Math.PI / 180;
  const [cos, sin] = [Math.cos(roll * radians), Math.sin(roll * radians)];
  const [cosYaw, sinYaw] = [Math.cos(yaw * radians), Math.sin(yaw * radians)];
  const [cosPitch, sinPitch] = [Math.cos(pitch * radians), Math.sin(pitch * radians)];
  const distance = FOCAL / (fill * WIDTH);
  return (x: number, y: number): [number, number] => {
    const across = ((x - WIDTH / 2) * cos + (y - HEIGHT / 2) * sin) / FOCAL / cosYaw;
    const down = ((y - HEIGHT / 2) * cos - (x - WIDTH / 2) * sin) / FOCAL / cosPitch;
    const depth = distance / (1 - across * sinYaw - down * sinPitch);
    return [across * depth, down * depth];
  };
}

/** A JPEG of a flat picture that lies on a table, as a phone would take it. */
export async function photograph(flat: Buffer, changes: Partial<Shot> = {}): Promise<Buffer> {
  const shot = { ...GOOD, ...changes };
  const { floor, sin, hypot } = Math;
  // At twice the size, so that the nearest pixel will do.
  const { data, info } = await sharp(flat)
    .resize({ width: floor(2 * shot.fill * WIDTH) })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const sight = sightOf(shot);
  const scene = new Uint8ClampedArray(WIDTH * HEIGHT * 3);
  for (let at = 0; at < WIDTH * HEIGHT; at += 1) {
    const [x, y] = [at % WIDTH, floor(at / WIDTH)];
    const [across, down] = sight(x, y);
    const [column, row] = [
      floor((across + 0.5) * info.width),
      floor(down * info.width + info.height / 2),
    ];
    const source = (row * info.width + column) * 4;
    const isCard = column >= 0 && column < info.width && (data[source + 3] ?? 0) > 127;
    const grain = isCard ? 1 : 1 + 0.07 * sin(y / 7 + 3 * sin(x / 190));
    const light = shot.light * (1 - (shot.shade * x) / WIDTH) * grain;
    const shine =
      shot.glare && 400 / (1 + (hypot(x - WIDTH / 2, y - HEIGHT / 2) / shot.glare) ** 6);
    for (let channel = 0; channel < 3; channel += 1) {
      const colour = isCard ? data[source + channel] : shot.table[channel];
      scene[at * 3 + channel] = (colour ?? 0) * light + shine;
    }
  }

  const raw = { width: WIDTH, height: HEIGHT, channels: 3 as const };
  scene.set(
    await sharp(scene, { raw })
      .blur({ sigma: shot.blur, precision: 'float', minAmplitude: 0.02 })
      .raw()
      .toBuffer(),
  );
  const random = seeded(1);
  for (let at = 0; at < scene.length; at += 1) {
    scene[at] = (scene[at] ?? 0) + (random() - 0.5) * 3.5 * shot.noise;
  }
  return sharp(scene, { raw }).jpeg({ quality: 80 }).toBuffer();
}
