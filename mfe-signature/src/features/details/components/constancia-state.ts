import type { DocumentDetails } from '@rubrica/shared/contracts';
import type { Tone } from '@rubrica/shared/ui';
import { countOf } from '../../../lib/count-of';

export interface ConstanciaState {
  state: 'none' | 'pending' | 'unverified' | 'issued';
  label: string;
  tone: Tone;
  text: string;
  problem?: string;
}

/** Only the token's own check makes it a constancia, whatever the provider calls it. */
export function constanciaState(document: DocumentDetails, hasProvider: boolean): ConstanciaState {
  const { nom151, constancia, nom151Problem } = document;

  if (constancia?.nom151) {
    const standing = constancia.onOperatorsWord
      ? 'Un prestador, acreditado según quien administra esta instalación,'
      : 'Un prestador acreditado';
    const text = `${standing} hace constar que el PDF firmado ya existía, tal como está, en esta fecha. Va incluida en el ZIP de evidencia.`;
    return { state: 'issued', label: 'Emitida', tone: 'success', text };
  }
  if (nom151 === 'pending') {
    const text = 'La estamos pidiendo al proveedor. Puedes salir de esta página.';
    const problem = nom151Problem
      ? `${nom151Problem.message.replace(/\.$/, '')}. Llevamos ${countOf(nom151Problem.attempts, 'intento')} y seguiremos hasta lograrlo.`
      : undefined;
    return { state: 'pending', label: 'En trámite', tone: 'info', text, problem };
  }

  const problem = nom151Problem?.message;
  if (constancia) {
    const text =
      'El proveedor entregó un sello que no pudimos comprobar como constancia NOM-151. No lo presentes como tal.';
    return { state: 'unverified', label: 'No verificada', tone: 'warning', text, problem };
  }
  const next = hasProvider
    ? 'Puedes obtenerla en cualquier momento, sin cambiar el PDF.'
    : 'Esta instalación no tiene un proveedor, pero puedes subir una obtenida por tu cuenta.';
  const text = `El PDF lleva un sello de tiempo, que no es una constancia: esas solo las emite un prestador acreditado. ${next}`;
  return { state: 'none', label: 'Sin constancia', tone: 'neutral', text, problem };
}
