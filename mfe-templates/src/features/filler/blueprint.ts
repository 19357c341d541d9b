import {
  roleName,
  templateInPoints,
  type PageSize,
  type RoleInput,
  type Template,
} from '@rubrica/shared/contracts';
import { itemsFrom, ownerColor, type LayoutItem, type LayoutRole } from '@rubrica/shared/pdf';
import { rulesOf, type Rules } from '@rubrica/shared/sending';

export interface Role extends LayoutRole {
  seat: RoleInput;
}

/** What gets filled: a template, or a PDF laid out for one sending. Boxes are in points. */
export interface Blueprint {
  name: string;
  rules: Rules;
  file: Blob;
  pages: PageSize[];
  roles: Role[];
  documentFields: Template['documentFields'];
  /** The same boxes, as the preview takes them. */
  items: LayoutItem[];
}

export function blueprintOf(template: Template, file: Blob): Blueprint {
  const layout = templateInPoints(template);
  return {
    name: template.name,
    rules: rulesOf(template),
    file,
    pages: template.pages,
    roles: layout.signers.map((seat, position) => ({
      id: seat.index,
      label: roleName(seat, position),
      color: ownerColor(position),
      seat,
    })),
    documentFields: layout.documentFields,
    items: itemsFrom(layout, template.pages),
  };
}
