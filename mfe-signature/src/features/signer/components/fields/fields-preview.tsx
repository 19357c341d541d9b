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
  const rect = rectOf(layout, field.place);
  // Typing also brings it back, after a scroll or once the keyboard has taken its room. So does a
  // move of the box, as when a distant page turns out to have another size.
  useEffect(() => {
    if (isCurrent) show();
  }, [isCurrent, text, rect.left, rect.top]);

  return (
    <div
      className={isCurrent ? 'field-box current' : 'field-box'}
      role="img"
      aria-label={`${fieldLabel(field)}: ${text || 'vacío'}, página ${field.place.page}`}
      style={rect}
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
