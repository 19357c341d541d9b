import { findAddress } from './find-address';

test.each([
  [
    'Comisión Federal de Electricidad\nAv. Paseo de la Reforma 164, Col. Juárez,\nC.P. 06600\nANA RUIZ\nC PINO 12\nCENTRO C.P.64000\nMONTERREY, N.L.\nTOTAL $12345.00',
    'C PINO 12, CENTRO C.P.64000, MONTERREY, N.L.',
  ],
  [
    'Domicilio del servicio: Morelos 5, Col. Centro, 97000 Mérida',
    'Morelos 5, Col. Centro, 97000 Mérida',
  ],
  ['ANA RUIZ\r\nHidalgo 8\r\nLas Flores CP 45010', 'Hidalgo 8, Las Flores CP 45010'],
  ['Medidor 12345\nTotal $54321.00\nServicio 123456789012', null],
  ['', null],
])('%j', (text, address) => {
  expect(findAddress(text)).toBe(address);
});
