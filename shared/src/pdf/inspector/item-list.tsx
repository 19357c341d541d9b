import { TriangleAlert } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { countOf } from '../../sending/count-of';
import { SHORTCUTS } from '../editor/box-keys';
import { tint } from '../editor/palette';
import { toolOf, TOOLS } from '../editor/tools';
import type { Editor } from '../editor/use-editor';
import { COMPANY, nameOf, type LayoutItem } from '../layout/items';

/** One group for the marks, and one for each key. */
function groupsOf(items: LayoutItem[]): LayoutItem[][] {
  const groups = new Map<string | null, LayoutItem[]>([[null, []]]);
  for (const item of items) {
    const key = item.kind === 'field' ? item.key : null;
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups.values()].filter((group) => group.length > 0);
}

function Row({ editor, group }: { editor: Editor; group: LayoutItem[] }): ReactElement | null {
  const faulty = group.find(({ id }) => editor.faulty.has(id));
  const item = faulty ?? group[0];
  if (!item) return null;
  const Icon = faulty ? TriangleAlert : TOOLS[toolOf(item)].icon;
  const place = item.box ? `Pág. ${item.box.page}` : 'Sin lugar';
  const where = group.length > 1 ? countOf(group.length, 'lugar', 'lugares') : place;

  return (
    <li>
      <button
        type="button"
        className="pdf-row"
        data-faulty={!!faulty}
        onClick={() => editor.reveal(item)}
      >
        <Icon size={16} aria-hidden />
        <span>{nameOf(item)}</span> <small>{faulty ? 'Por corregir' : where}</small>
      </button>
    </li>
  );
}

export function ItemList({ editor }: { editor: Editor }): ReactElement {
  return (
    <>
      {editor.items.length === 0 && (
        <p className="pdf-note">
          Elige para quién es y arrastra una firma o un campo a la página, o tócalo para agregarlo.
        </p>
      )}
      {[...editor.roles, { ...COMPANY, id: null }].map(({ id, label, color }) => {
        const own = editor.items.filter(({ roleId }) => roleId === id);
        const lacksMark = id !== null && !own.some(({ kind }) => kind === 'mark');
        return (
          <div key={id ?? 'company'} className="pdf-group" style={tint(color)}>
            <p className="pdf-group-name">
              <span className="pdf-dot" />
              {label}
            </p>
            {own.length > 0 && (
              <ul aria-label={`Recuadros de ${label}`}>
                {groupsOf(own).map((group) => (
                  <Row key={group[0]?.id} editor={editor} group={group} />
                ))}
              </ul>
            )}
            {lacksMark && <p className="pdf-note">Aún sin recuadro de firma.</p>}
            {id === null && own.length === 0 && (
              <p className="pdf-note">Datos que tú llenas antes de enviar, como un monto.</p>
            )}
          </div>
        );
      })}
      <details className="pdf-shortcuts">
        <summary>Atajos de teclado</summary>
        <dl>
          {[...SHORTCUTS, ['Alt al arrastrar', 'No alinear']].map(([keys, effect]) => (
            <Fragment key={keys}>
              <dt>{keys}</dt>
              <dd>{effect}</dd>
            </Fragment>
          ))}
        </dl>
      </details>
    </>
  );
}
