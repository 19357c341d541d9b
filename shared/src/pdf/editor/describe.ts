import type { Box } from '../../contracts';
import { nameOf, ownerOf, type LayoutItem, type LayoutRole } from '../layout/items';

export function describeItem(item: LayoutItem, roles: LayoutRole[]): string {
  return `${nameOf(item)} de ${ownerOf(roles, item.roleId).label}`;
}

export function describeBox({ page, x, y, w, h }: Box): string {
  const [left, top, width, height] = [x, y, w, h].map(Math.round);
  return `Página ${page}, a ${left} puntos de la izquierda y ${top} de arriba, de ${width} por ${height}`;
}
