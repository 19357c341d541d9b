import { auditTypeSchema } from './audit';
import { describeBrowser } from './describe-browser';
import { describeEvent } from './describe-event';

const SIGNERS = [{ id: 's1', name: 'Ana Muñoz', email: 'ana@example.com' }];
const ANDROID = 'Mozilla/5.0 (Linux; Android 10; K) Chrome/120.0.0.0 Mobile Safari/537.36';

function describeOne(event) {
  const blank = { actor: null, signerId: 's1', ip: null, userAgent: null, location: null };
  return describeEvent({ ...blank, data: {}, hash: 'h', ...event }, SIGNERS);
}

test('every kind of event has its own sentence', () => {
  const sentences = auditTypeSchema.options.map(
    (type) => describeOne({ type, data: { key: 'curp' } }).sentence,
  );
  expect(new Set(sentences).size).toBe(sentences.length);
  expect(sentences.join()).not.toMatch(/undefined|null/);
});

test('a signature says who, how, from where, and over which file', () => {
  const event = {
    type: 'signed',
    ip: '203.0.113.7',
    userAgent: ANDROID,
    location: { latitude: 19.4326, longitude: -99.1332, accuracy: 12.4 },
    data: { method: 'drawn', viewer: 'failed', servedSha256: 'abc' },
  };
  expect(describeOne(event)).toEqual({
    sentence: 'Ana Muñoz firmó el documento',
    notes: ['Dibujó su firma', expect.stringContaining('no pudo mostrar las páginas')],
    origin: ['IP 203.0.113.7', 'Chrome en Android', 'Ubicación 19.43260, -99.13320 (±12 m)'],
    evidence: expect.arrayContaining([{ label: 'SHA-256 del PDF que se le mostró', value: 'abc' }]),
  });
});

test('an invite that only reached a folder is not called sent', () => {
  const sentenceFor = (delivery) => describeOne({ type: 'invited', data: { delivery } }).sentence;
  expect(sentenceFor('saved')).toMatch(/sin enviarse$/);
  expect(sentenceFor('sent')).toBe('Se envió la invitación a Ana Muñoz');
});

test.each([
  ['refused', 'No compartió su ubicación'],
  ['unavailable', 'Ubicación no disponible'],
])('a location that is %s is told apart', (withheld, words) => {
  expect(describeOne({ type: 'signed', location: { withheld } }).origin).toEqual([words]);
});

test.each([
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Safari/604.1', 'Safari en iPhone'],
  ['Mozilla/5.0 (Windows NT 10.0) Chrome/120.0 Safari/537.36 Edg/120.0', 'Edge en Windows'],
  ['curl/8.5.0', 'Otro programa'],
])('%s is %s', (userAgent, label) => {
  expect(describeBrowser(userAgent)).toBe(label);
});
