export { ownerColor } from './editor/owner-color';
export { BoxHighlights, type Highlight } from './viewer/box-highlights';
export { preloadViewer } from './viewer/load-engine';
export { PdfViewer, type PdfViewerHandle, type ViewerOutcome } from './viewer/pdf-viewer';
export type { LayoutEditorHandle, LayoutEditorProps } from './editor/editor-props';
export { carryItems } from './layout/carry-items';
export { documentFieldsOf, itemsFrom, seatOf, templateFieldsOf, type Seat } from './layout/convert';
export {
  FIELD_NAMES,
  marksOf,
  withoutRole,
  type FieldItem,
  type LayoutItem,
  type LayoutMode,
  type LayoutRole,
  type MarkItem,
} from './layout/items';
export { layoutProblems, type LayoutProblem } from './layout/problems';
export { LayoutEditor } from './editor/layout-editor';
export { fitValue } from './preview/fit-value';
export { LayoutPreview } from './preview/layout-preview';
export { printedValue, ValueText } from './preview/value-text';
export { rectOf, type PageLayout } from './viewer/page-layout';
