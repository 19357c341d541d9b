export const ADMIN = {
  email: 'demo@example.com',
  password: 'rubrica-demo',
  name: 'Lucía',
  last_name: 'Herrera',
};

export const COMPANY = 'Financiera Ejemplo';

export interface Person {
  name: string;
  email: string;
  /** How far they got. */
  step: 'invited' | 'read' | 'signed' | 'declined';
}

export interface Sample {
  name: string;
  daysAgo: number;
  people: Person[];
  ordered?: boolean;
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
    name: 'Contrato de crédito simple',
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
    name: 'Contrato individual de trabajo',
    daysAgo: 1,
    people: [{ ...ines, step: 'invited' }],
  },
];
