import { describeEvent } from '@rubrica/shared/contracts';
import { isChainIntact } from '../../audit-chain';
import type { EvidenceRecord } from '../record';
import { columnTitles, facts, hash, heading, paragraph } from './blocks';
import type { Flow } from './flow';
import { STYLES, type Span } from './styles';
import { brieflyInMexicoCity, inUtc } from './times';

const WIDTHS = { number: 42, time: 118 };

const INTRO =
  'El hash de cada evento incluye el del anterior. Cambiar, añadir o quitar uno cambia el hash ' +
  'final, que queda sellado en esta hoja.';
const BROKEN =
  'Atención: al emitir esta hoja, los eventos guardados no correspondían a sus hashes. La bitácora ' +
  'se alteró o se dañó.';

export function writeAuditTrail(flow: Flow, { document, audit, signatures }: EvidenceRecord): void {
  const { events, head } = audit;
  heading(flow, 'Bitácora', 150);
  paragraph(flow, [INTRO, STYLES.label]);
  if (!isChainIntact(document.id, events, head)) paragraph(flow, [BROKEN, STYLES.alert]);
  facts(flow, [
    ['Eventos', String(events.length)],
    ['Hash final', hash(head)],
  ]);

  const signers = signatures.map(({ signerId, name, invited }) => ({
    id: signerId,
    name,
    email: invited.email,
    phone: invited.phone,
  }));
  const titles = (): void =>
    columnTitles(flow, [['N.º', WIDTHS.number], ['Ciudad de México', WIDTHS.time], ['Evento']], 50);
  flow.skip(8);
  titles();
  flow.onNewPage = titles;
  events.forEach((event, index) => {
    const { sentence, notes, origin } = describeEvent(event, signers);
    const details = [...notes, origin.join('  ·  ')].filter(Boolean);
    const when: Span[] = [
      [brieflyInMexicoCity(event.time), STYLES.body],
      [inUtc(event.time), STYLES.note],
    ];
    const what: Span[] = [
      [sentence, event.type === 'signed' ? STYLES.strong : STYLES.body],
      ...details.map((detail): Span => [detail, STYLES.note]),
      [event.hash, STYLES.smallHash],
    ];
    flow.row(
      [
        { width: WIDTHS.number, spans: [[String(index + 1), STYLES.label]] },
        { width: WIDTHS.time, spans: when },
        { spans: what },
      ],
      { hasRule: true },
    );
  });
  flow.onNewPage = null;
}
