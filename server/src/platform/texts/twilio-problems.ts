const PROBLEMS: [codes: number[], problem: string][] = [
  [[21211, 21217, 30005], 'El número no existe o no es válido'],
  [[21614, 30006], 'El número no es de un celular'],
  [[21408, 21612], 'La cuenta de mensajería no puede enviar a ese número o a su país'],
  [[21610, 30004, 63033, 63050], 'La persona bloqueó estos mensajes'],
  [[30003], 'El teléfono está apagado o sin señal'],
  [[30007], 'La compañía telefónica filtró el mensaje'],
  [[63003, 63024], 'El número no tiene WhatsApp'],
  [[63016], 'WhatsApp exige una plantilla aprobada, y la instalación no tiene una'],
];

/** One of Twilio's error codes, for a company to read. */
export function twilioProblem(code: number): string {
  const known = PROBLEMS.find(([codes]) => codes.includes(code))?.[1];
  const problem = known ?? 'El servicio de mensajería no entregó el mensaje';
  return Number.isInteger(code) && code > 0 ? `${problem} (Twilio ${code})` : problem;
}
