export function jwt(claims) {
  return `e30.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.c2lnbmF0dXJl`;
}

export const COMPANY = {
  id: 'c1',
  name: 'Financiera Sol, S.A.',
  logoUrl: null,
  primary_color: '#0f766e',
  secondary_color: '#050217',
};

export const PLACE = { x: 10, y: 10, w: 160, h: 60, page: 1 };

export function signerView({ document = {}, signer = {}, acceptsFiel = true } = {}) {
  return {
    access: 'signer',
    company: COMPANY,
    acceptsFiel,
    consent: 'Acepto firmar electrónicamente.',
    consentUnseen: 'Acepto firmar sin abrirlo.',
    document: {
      id: 'd1',
      name: 'Contrato',
      status: 'open',
      pageCount: 3,
      signerCount: 2,
      signedCount: 0,
      sha256: 'a'.repeat(64),
      ...document,
    },
    signer: {
      id: 's1',
      email: 'ana@example.com',
      address: 'ana@example.com',
      channel: 'email',
      name: 'Ana Muñoz',
      status: 'pending',
      signedAt: null,
      kinds: ['graphic'],
      rfc: null,
      curp: null,
      places: [PLACE],
      fields: [],
      canSignAllPages: false,
      kyc: null,
      signingCode: 'none',
      redirectUrl: null,
      ...signer,
    },
  };
}
