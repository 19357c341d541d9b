export const STAMP = {
  id: '5e'.repeat(16),
  hash: 'ab'.repeat(32),
  time: '2026-03-01T18:00:00.000Z',
  token: 'MAA=',
  issuer: 'Autoridad de pruebas',
  trusted: true,
};

/** A verified constancia of the right file. */
export const TOKEN_CHECK = {
  intact: true,
  matches: true,
  trusted: true,
  nom151: true,
  accredited: true,
  onOperatorsWord: false,
  time: '2026-03-01T18:00:00.000Z',
  issuer: 'PSC de pruebas',
  policy: '2.16.484.101.10.316.2.1.1.2.1',
  serial: '0f7d',
  hashAlgorithm: 'sha256',
  hash: 'ab'.repeat(32),
  certificateNotAfter: '2030-01-01T18:00:00.000Z',
};
