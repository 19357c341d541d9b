import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDF } from '@libpdf/core';
import sharp from 'sharp';
import { corpusFile, describeCorpus } from '../src/evidence/test/corpus';
import { testWith } from '../src/evidence/test/tools';
import { createVisionPool } from '../src/platform/workers/worker-pool';
import { distanceBetween } from '../src/vision';
import { cardZone, fieldsOf, makeHolder, passportZone } from '../src/vision/test/holders';
import { cardBack, cardFront, passportPage, printAll } from '../src/vision/test/make-card';
import { photograph } from '../src/vision/test/photograph';
import { faceOf, OWNER, STRANGER } from './support/kyc';
import { scratchFolder } from './support/scratch';

const pool = createVisionPool();
afterAll(() => pool.close());

const holder = makeHolder(2, { surnames: ['MUÑOZ', 'DE LA CRUZ'] });
const read = (side, image, document = 'Identification') =>
  pool.run('readSide', { side, image, document, year: 2026 });
const embed = async (face) => (await pool.run('readSelfie', { face, turns: [] })).embedding;
const blank = (width, height, background = 'white') =>
  sharp({ create: { width, height, channels: 3, background } });

async function toHeic(photo) {
  const [from, to] = ['photo.jpg', 'photo.heic'].map((name) => join(scratchFolder(), name));
  writeFileSync(from, await sharp(photo).jpeg().toBuffer());
  execFileSync('heif-enc', ['-p', 'preset=ultrafast', '-o', to, from], { stdio: 'ignore' });
  return readFileSync(to);
}

const AS_PHONES_SAVE = {
  'turned by EXIF': (photo) => sharp(photo).rotate(270).withMetadata({ orientation: 6 }).toBuffer(),
  sideways: (photo) => sharp(photo).rotate(90).toBuffer(),
  'upside down, at 12 megapixels': (photo) => sharp(photo).rotate(180).resize(4000).toBuffer(),
  'in grey, as a 16-bit PNG with alpha': (photo) =>
    sharp(photo).ensureAlpha().toColourspace('grey16').png().toBuffer(),
  'in CMYK': (photo) => sharp(photo).toColourspace('cmyk').toBuffer(),
};

describe("a card's back", () => {
  let flat, photo;
  beforeAll(async () => {
    flat = await cardBack(holder);
    photo = await photograph(flat);
  });
  const expectRead = async (image) =>
    expect(await read('back', image)).toMatchObject({
      mrz: { lines: cardZone(holder) },
      advice: null,
    });

  test.each(Object.keys(AS_PHONES_SAVE))('is read %s', async (name) => {
    await expectRead(await AS_PHONES_SAVE[name](photo));
  });
  testWith('heif-enc')('is read as HEIC', async () => expectRead(await toHeic(photo)));
  test('is read from a scan with no margin, where there is no outline', () => expectRead(flat));

  test.each([
    ['blurry', { blur: 9 }],
    ['dark', { light: 0.15 }],
    ['glare', { glare: 200 }],
  ])('gets the advice «%s»', async (advice, shot) => {
    expect(await read('back', await photograph(flat, shot))).toMatchObject({ advice });
  });

  test('is kept upright, without what the phone wrote in the file', async () => {
    const exif = { IFD0: { Make: 'Marca' }, IFD3: { GPSLatitudeRef: 'N' } };
    const found = await read('back', await sharp(photo).rotate(90).withExif(exif).toBuffer());
    expect(await sharp(found.crop).metadata()).toMatchObject({ width: 1280, height: 807 });
    expect((await sharp(found.photo).metadata()).exif).toBeUndefined();
  });

  test('is refused as a front, cut short, as SVG or as a sliver', async () => {
    for (const [code, image] of [
      ['card_wrong_side', photo],
      ['photo_invalid', photo.subarray(0, photo.length / 2)],
      [
        'photo_invalid',
        Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"/>'),
      ],
      ['photo_invalid', await blank(9000, 3).png().toBuffer()],
      ['face_missing', await blank(800, 600).png().toBuffer()],
    ]) {
      await expect(read('front', image)).rejects.toMatchObject({ code });
    }
  });
});

describe('a proof of address', () => {
  test('is read from a sideways photo and from a scanned PDF', async () => {
    const issuer = ['Luz del Norte, S.A. de C.V.', 'Av. Reforma 164, C.P. 06600'];
    const words = await printAll([
      ...issuer.map((line, at) => [line, 700, 90 + at * 40, 26]),
      ...[fieldsOf(holder).name, ...holder.address].map((line, at) => [
        line,
        90,
        300 + at * 40,
        26,
      ]),
      ['TOTAL A PAGAR $1,234.00', 800, 360, 26],
    ]);
    const bill = await blank(1275, 1650).composite(words).jpeg().toBuffer();
    const pdf = PDF.create();
    pdf
      .addPage({ size: 'letter' })
      .drawImage(pdf.embedImage(bill), { x: 0, y: 0, width: 612, height: 792 });

    for (const file of [await AS_PHONES_SAVE.sideways(bill), await pdf.save()]) {
      expect((await pool.run('readProof', { file })).address).toBe(fieldsOf(holder).address);
    }
  });

  test('is refused when it is damaged or locked', async () => {
    const locked = PDF.create();
    locked.addPage();
    locked.setProtection({ userPassword: 'secreta' });
    const refusalOf = (file) => pool.run('readProof', { file }).catch(({ code }) => code);
    expect(await refusalOf(await locked.save())).toBe('pdf_password');
    expect(await refusalOf(Buffer.from('%PDF-1.7 y nada más'))).toBe('pdf_damaged');
  });
});

describeCorpus('a portrait', () => {
  const portrait = () => corpusFile(`faces/${OWNER}_neutral.jpg`);
  const distanceTo = async (found, who) =>
    distanceBetween(found.portrait.embedding, await embed(faceOf(who)));

  test('is found on a front that is upside down, which is no back', async () => {
    const photo = await photograph(await cardFront(holder, portrait()), { roll: 172 });
    const found = await read('front', photo);
    const { name, curp, address, elector_key: electorKey } = fieldsOf(holder);
    expect(found.printed).toMatchObject({ name, curp, address, electorKey });
    expect(await distanceTo(found, OWNER)).toBeLessThan(0.5);
    await expect(read('back', photo)).rejects.toMatchObject({ code: 'card_wrong_side' });
  });

  test('is found in a passport, beside its zone', async () => {
    const found = await read(
      'front',
      await photograph(await passportPage(holder, portrait())),
      'Passport',
    );
    expect(found).toMatchObject({
      mrz: { lines: passportZone(holder) },
      printed: { curp: holder.curp },
    });
    expect(await distanceTo(found, STRANGER)).toBeGreaterThan(0.6);
  });

  test('is never the face of whoever holds the card, nor a selfie sent as a front', async () => {
    const card = await sharp(await cardFront(holder, portrait()))
      .resize(900)
      .toBuffer();
    const scene = blank(1000, 1300, '#e9e3e2').composite([
      { input: faceOf(STRANGER), left: 180, top: 0 },
      { input: card, left: 50, top: 700 },
    ]);
    expect(
      await distanceTo(await read('front', await scene.jpeg().toBuffer()), OWNER),
    ).toBeLessThan(0.5);
    await expect(
      read('front', await photograph(faceOf(STRANGER), { fill: 0.5 })),
    ).rejects.toMatchObject({
      code: 'card_unreadable',
    });
  });

  testWith('heif-enc')('matches a selfie however the phone saved it', async () => {
    const plain = await embed(faceOf(OWNER));
    for (const save of [...Object.values(AS_PHONES_SAVE).slice(0, 3), toHeic]) {
      expect(distanceBetween(plain, await embed(await save(faceOf(OWNER))))).toBeLessThan(0.2);
    }
  });

  test("tells a person's own left from their right, and a bad frame from a good one", async () => {
    const look = (image) => pool.run('lookAtFace', { image });
    for (const pose of ['front', 'left', 'right']) {
      expect(await look(faceOf(OWNER, pose))).toEqual({ pose, advice: null });
    }
    expect((await look(await sharp(faceOf(OWNER)).blur(7).toBuffer())).advice).toBe('blurry');
    expect((await look(await sharp(faceOf(OWNER)).linear(0.2, 0).toBuffer())).advice).toBe('dark');
  });
});
