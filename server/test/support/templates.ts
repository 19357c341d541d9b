import { makePdf } from '../../src/evidence/test/make-pdf';
import { placeAt, SIGNING } from './client';
import { until } from './scratch';

export const TEMPLATES = '/api/contracts/advanced-signature-templates';
export const PROCEEDING = `${SIGNING}/proceeding`;
export const BULK = `${SIGNING}/bulk`;
export const WEBHOOK = '/api/contracts/company/config/signature-webhook';

export const lineAt = (row) => ({ x: 40, y: 100 + row * 30, w: 300, h: 22, page: 1 });

/** One role, and an amount that the company fills. */
export const LOAN = {
  name: 'Contrato de crédito',
  documentFields: [{ key: 'monto', label: 'Monto', place: lineAt(0) }],
  signers: [{ index: 0, capacity: 'Acreditado', signPlace: placeAt(0) }],
};

export const newTemplate = (app, { token }, template = LOAN, pdf = makePdf()) =>
  app.ok('POST', TEMPLATES, { token, form: { document: pdf, template } });

export const uploadSheet = (app, { token }, template, sheet) =>
  app.ok('POST', BULK, { token, form: { file: Buffer.from(sheet), templateId: template.id } });

export const bulkWhen = (app, { token }, { id }, isReady) =>
  until(async () => {
    const bulk = await app.ok('GET', `${BULK}/${id}`, { token });
    return isReady(bulk) && bulk;
  }, String(isReady));
