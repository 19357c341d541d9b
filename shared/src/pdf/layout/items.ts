import type { Box, FieldType } from '../../contracts';

/** Whoever signs: a role of a template, or a signer of one document. */
export interface LayoutRole {
  /** Stays the same when roles are renamed or reordered. It is not the API's `index`. */
  id: number;
  label: string;
  /** A `#rrggbb` colour. */
  color: string;
}

/** A place where a role's signature is shown. */
export interface MarkItem {
  kind: 'mark';
  id: number;
  roleId: number;
  box: Box;
}

export interface FieldItem {
  kind: 'field';
  id: number;
  /** Null when the company fills it. */
  roleId: number | null;
  /** Only a company's field can be without a place. Its value then fills the signers' of its key. */
  box: Box | null;
  key: string;
  /** Empty when it has none. */
  label: string;
  type: FieldType;
  /** The company's value: a template's default, or what one document prints. Empty when none. */
  value: string;
  /** A sending of the template may leave the company's field blank. */
  optional: boolean;
  /** The key is still made from the label. A typed or saved one is not, as integrations use it. */
  keyFollowsLabel?: boolean;
}

export type LayoutItem = MarkItem | FieldItem;

/** A template leaves the company's values for later. A document needs them now. */
export type LayoutMode = 'template' | 'document';

export const MAX_FIELDS = 200;
export const COMPANY = { label: 'Tu empresa', color: '#334155' };

export const FIELD_NAMES: Record<FieldType, string> = {
  name: 'Nombre',
  text: 'Texto',
  date: 'Fecha',
  checkbox: 'Casilla',
  email: 'Correo',
  address: 'Domicilio',
  curp: 'CURP',
  elector_key: 'Clave de elector',
  document_number: 'Número de documento',
};

export function fieldsOf(items: LayoutItem[]): FieldItem[] {
  return items.filter((item) => item.kind === 'field');
}

export function marksOf(items: LayoutItem[], roleId: number): MarkItem[] {
  return items.filter((item) => item.kind === 'mark').filter((mark) => mark.roleId === roleId);
}

export function nextId(items: LayoutItem[]): number {
  return items.reduce((highest, { id }) => Math.max(highest, id), 0) + 1;
}

export function nameOf(item: LayoutItem): string {
  return item.kind === 'mark' ? 'Firma' : item.label.trim() || item.key || FIELD_NAMES[item.type];
}

export function ownerOf(roles: LayoutRole[], roleId: number | null): Omit<LayoutRole, 'id'> {
  return roles.find(({ id }) => id === roleId) ?? COMPANY;
}

export function withoutRole(items: LayoutItem[], roleId: number): LayoutItem[] {
  return items.filter((item) => item.roleId !== roleId);
}
