import { normalizeLine, roleName } from '@rubrica/shared/contracts';
import {
  carryItems,
  layoutProblems,
  marksOf,
  ownerColor,
  seatOf,
  templateFieldsOf,
  withoutRole,
  type LayoutItem,
  type LayoutRole,
} from '@rubrica/shared/pdf';
import { nameOfFile, rulesOf, USUAL_KINDS, type Upload } from '@rubrica/shared/sending';
import type { Blueprint } from '../filler/blueprint';

export interface SketchRole extends Pick<LayoutRole, 'id' | 'color'> {
  /** Such as "Aval". It may be empty. */
  capacity: string;
}

/** A PDF being laid out for one sending. Each function here answers a changed copy. */
export interface Sketch {
  upload: Upload;
  roles: SketchRole[];
  items: LayoutItem[];
  /** No id is used twice, or a new role would inherit the person typed for a removed one. */
  rolesMade: number;
}

export function addRole(sketch: Sketch): Sketch {
  const id = sketch.rolesMade;
  const role = { id, color: ownerColor(id), capacity: '' };
  return { ...sketch, roles: [...sketch.roles, role], rolesMade: id + 1 };
}

export function newSketch(upload: Upload): Sketch {
  return addRole({ upload, roles: [], items: [], rolesMade: 0 });
}

export function withUpload(sketch: Sketch, upload: Upload): Sketch {
  return { ...sketch, upload, items: carryItems(sketch.items, sketch.upload.pages, upload.pages) };
}

export function nameRole(sketch: Sketch, id: number, capacity: string): Sketch {
  const roles = sketch.roles.map((role) => (role.id === id ? { ...role, capacity } : role));
  return { ...sketch, roles };
}

export function removeRole(sketch: Sketch, id: number): Sketch {
  const roles = sketch.roles.filter((role) => role.id !== id);
  return { ...sketch, roles, items: withoutRole(sketch.items, id) };
}

export function hasMark({ items }: Sketch, { id }: SketchRole): boolean {
  return marksOf(items, id).length > 0;
}

export function isLaidOut(sketch: Sketch): boolean {
  return (
    sketch.roles.every((role) => hasMark(sketch, role)) &&
    layoutProblems(sketch.items, 'template').length === 0
  );
}

export function toBlueprint({ upload, roles, items }: Sketch): Blueprint {
  const { file, pages } = upload;
  return {
    name: nameOfFile(file),
    rules: rulesOf(),
    file,
    pages,
    roles: roles.map(({ id, color, capacity: typed }, index) => {
      const capacity = normalizeLine(typed) || undefined;
      const seat = { index, capacity, kinds: USUAL_KINDS, ...seatOf(items, id, pages) };
      return { id, color, label: roleName(seat, index), seat };
    }),
    documentFields: templateFieldsOf(items),
    items,
  };
}
