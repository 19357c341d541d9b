export const ADMIN = {
  email: 'demo@example.com',
  password: 'rubrica-demo',
  name: 'Lucía',
  last_name: 'Herrera',
};

export const COMPANY = 'Financiera Ejemplo';

/** Made up, like the authority that issues it. */
export const FIEL = {
  name: 'ANA MUÑOZ RÍOS',
  rfc: 'MURA850101AB1',
  curp: 'MURA850101MDFXSN00',
  password: '12345678a',
};

export interface Person {
  name: string;
  email: string;
  /** Whoever has one signs with the sample FIEL. */
  rfc?: string;
  /** How far they got. */
  step: 'invited' | 'read' | 'signed' | 'declined';
}

export interface Sample {
  name: string;
  daysAgo: number;
  people: Person[];
  type?: 'pagare';
  ordered?: boolean;
  /** Samples with one number share a proceeding. */
  numeroSolicitud?: string;
  ending?: 'cancelled' | 'expired';
}

const ana = { name: 'Ana Muñoz Ríos', email: 'ana.munoz@example.com' };
const carlos = { name: 'Carlos Peña Ortiz', email: 'carlos.pena@example.com' };
const diego = { name: 'Diego Álvarez', email: 'diego.alvarez@example.com' };
const ines = { name: 'Inés Cárdenas', email: 'ines.cardenas@example.com' };
const sofia = { name: 'Sofía Ibáñez', email: 'sofia.ibanez@example.com' };

/** Oldest first. */
export const SAMPLES: Sample[] = [
  {
    name: 'Carta oferta de crédito',
    daysAgo: 12,
    people: [{ ...diego, step: 'read' }],
    ending: 'expired',
  },
  {
    name: 'Convenio de confidencialidad',
    daysAgo: 9,
    people: [{ ...sofia, step: 'signed' }],
  },
  {
    name: 'Contrato de prestación de servicios',
    daysAgo: 7,
    people: [{ ...ines, step: 'invited' }],
    ending: 'cancelled',
  },
  {
    name: 'Convenio modificatorio',
    daysAgo: 5,
    people: [{ ...carlos, step: 'declined' }],
  },
  {
    name: 'Pagaré 0417',
    type: 'pagare',
    numeroSolicitud: '2026-0417',
    daysAgo: 4,
    people: [{ ...ana, rfc: FIEL.rfc, step: 'signed' }],
  },
  {
    name: 'Contrato de crédito simple',
    numeroSolicitud: '2026-0417',
    daysAgo: 3,
    people: [
      { ...ana, step: 'signed' },
      { ...carlos, step: 'signed' },
    ],
  },
  {
    name: 'Contrato de arrendamiento',
    daysAgo: 2,
    ordered: true,
    people: [
      { ...diego, step: 'signed' },
      { ...sofia, step: 'read' },
      { ...ana, step: 'invited' },
    ],
  },
  {
    name: 'Pagaré 0431',
    type: 'pagare',
    numeroSolicitud: '2026-0431',
    daysAgo: 1.5,
    people: [{ ...ana, rfc: FIEL.rfc, step: 'invited' }],
  },
  {
    name: 'Contrato individual de trabajo',
    daysAgo: 1,
    people: [{ ...ines, step: 'invited' }],
  },
];
