import type { ReactElement } from 'react';
import type { CardSide } from './sides';

const PORTRAIT = (
  <>
    <rect className="soft" x="58" y="52" width="52" height="62" rx="6" />
    <circle className="solid" cx="84" cy="75" r="11" />
    <path className="solid" d="M64 114c0-15 9-23 20-23s20 8 20 23z" />
    <path className="line" d="M126 60h72M126 76h88M126 92h56" />
  </>
);

const FRONT = (
  <>
    {PORTRAIT}
    <path className="line" d="M126 108h80M61 130h46" />
  </>
);

const BACK = (
  <>
    <path className="solid" d="M58 48h38v38H58zM104 48h38v38h-38z" />
    <path className="line" d="M160 54h58M160 68h44" />
    <path className="code" d="M58 104h164M58 118h164M58 132h164" />
  </>
);

const DATA_PAGE = (
  <>
    <g transform="translate(0 -8)">{PORTRAIT}</g>
    <path className="code" d="M58 120h164M58 133h164" />
  </>
);

/** Which side is wanted, at a glance. */
export function CardDrawing({ document, side }: CardSide): ReactElement {
  return (
    <svg className="drawing" viewBox="0 0 280 180" aria-hidden>
      <path
        className="corners"
        d="M30 44V30a12 12 0 0 1 12-12h14M224 18h14a12 12 0 0 1 12 12v14M250 136v14a12 12 0 0 1-12 12h-14M56 162H42a12 12 0 0 1-12-12v-14"
      />
      <rect className="paper" x="44" y="32" width="192" height="116" rx="10" />
      {document === 'Passport' ? DATA_PAGE : { front: FRONT, back: BACK }[side]}
    </svg>
  );
}
