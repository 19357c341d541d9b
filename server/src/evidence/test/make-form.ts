import { makePdf, streamSource, type PdfSpec } from './make-pdf';

const widget = (entries: string) => `<< /Type /Annot /Subtype /Widget /F 4 ${entries} >>`;
const square = (paint: string) => streamSource(paint, '/Subtype /Form /BBox [0 0 1 1]');

/** A form with a value that has no drawing, an empty field, a checkbox, a signature field and a note. */
export function makeForm(formEntries = '', spec: PdfSpec = {}) {
  const fields = '5000 0 R 5001 0 R 5002 0 R 5003 0 R';
  const note = '<< /Subtype /Square /Rect [400 700 420 720] /C [1 0 1] >>';
  return makePdf({
    pages: [{ entries: `/Annots [${fields} ${note}]` }, {}],
    catalog: `/AcroForm << /Fields [${fields}] /DR << /Font << /Helv 5006 0 R >> >> ${formEntries} >>`,
    ...spec,
    objects: {
      5000: widget(
        '/FT /Tx /T (monto) /V (Mil pesos) /DA (/Helv 12 Tf 0 g) /Rect [72 600 272 620]',
      ),
      5001: widget('/FT /Tx /T (nota) /DA (/Helv 12 Tf 0 g) /Rect [72 560 272 580]'),
      5002: widget(
        '/FT /Btn /T (acepto) /V /Yes /AS /Yes /Rect [72 520 86 534] /AP << /N << /Yes 5004 0 R /Off 5005 0 R >> >>',
      ),
      5003: widget('/FT /Sig /T (testigo) /Rect [72 440 272 500]'),
      5004: square('0 0 1 1 re f'),
      5005: square(''),
      5006: '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
      ...spec.objects,
    },
  });
}
