import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import type { SignerField, SignerView } from '@rubrica/shared/contracts';
import {
  PdfViewer,
  rectOf,
  ValueText,
  type PageLayout,
  type PdfViewerHandle,
} from '@rubrica/shared/pdf';
import { fieldLabel } from '../../../../lib/field-label';
import { printedAnswer } from '../../flow/fields';

/** On a narrower screen, a page that fits the width is too small to read. */
const NARROW_PX = 600;
const MARGIN_PX = 32;

interface FieldBoxProps {
  layout: PageLayout;
  field: SignerField;
  text: string;
  isCurrent: boolean;
  bringIntoView: () => void;
}

function FieldBox({ layout, field, text, isCurrent, bringIntoView }: FieldBoxProps): ReactElement {
  const show = useEffectEvent(bringIntoView);
  // It changes when distant pages turn out to have other sizes, and not with the zoom.
  const proportions = layout.frames.reduce((sum, { size }) => sum + size.height / size.width, 0);
  // Typing also brings it back, after a scroll or once the keyboard has taken its room.
  useEffect(() => {
    if (isCurrent) show();
  }, [isCurrent, text, proportions]);

  return (
    <div
      className={isCurrent ? 'field-box current' : 'field-box'}
      role="img"
      aria-label={`${fieldLabel(field)}: ${text || 'vacío'}, página ${field.place.page}`}
      style={rectOf(layout, field.place)}
    >
      {text && <ValueText text={text} box={field.place} />}
    </div>
  );
}

interface FieldsPreviewProps {
  file: Blob;
  view: SignerView;
  values: Record<string, string>;
  current: SignerField;
  onFailed: () => void;
}

/** The pages, with each answer as it will be printed and the current box in view. */
export function FieldsPreview({
  file,
  view,
  values,
  current,
  onFailed,
}: FieldsPreviewProps): ReactElement {
  const viewer = useRef<PdfViewerHandle>(null);

  // A box that is wider than the screen shows its start, where the text is.
  const bringIntoView = (layout: PageLayout): void => {
    const { place } = current;
    const share = (window.innerWidth - MARGIN_PX) / rectOf(layout, place).width;
    viewer.current?.showBox({ ...place, w: place.w * Math.min(share, 1) });
  };

  return (
    <PdfViewer
      ref={viewer}
      file={file}
      label="Tus datos en el documento"
      initialZoom={window.innerWidth < NARROW_PX ? 1.5 : 1}
      onOutcome={(outcome) => outcome === 'failed' && onFailed()}
      overlay={(layout) =>
        view.signer.fields.map((field, position) => (
          <FieldBox
            key={position}
            layout={layout}
            field={field}
            text={printedAnswer(field, values)}
            isCurrent={field === current}
            bringIntoView={() => bringIntoView(layout)}
          />
        ))
      }
    />
  );
}
