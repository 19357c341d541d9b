export { ownerColor } from './editor/owner-color';
export { PlacementEditor } from './editor/placement-editor';
export type { Placement, PlacementOwner } from './editor/placements';
export { BoxHighlights, type Highlight } from './viewer/box-highlights';
export { preloadViewer } from './viewer/load-engine';
export { PdfViewer, type PdfViewerHandle, type ViewerOutcome } from './viewer/pdf-viewer';
