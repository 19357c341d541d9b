import * as asn1js from 'asn1js';
import { view } from '../bytes';

const CONTEXT_CLASS = 3;

/** One element of BER. Every accessor throws when the element is not what the caller expects. */
export class Element {
  private constructor(private readonly node: asn1js.AsnType) {}

  /** Reads the first element; `raw.length` says where it ends. Indefinite lengths are accepted. */
  static read(bytes: Uint8Array): Element {
    const { offset, result } = asn1js.fromBER(bytes, { parseEmbedded: false, maxNodes: 50_000 });
    if (offset < 0) throw new Error(`Unreadable ASN.1: ${result.error}`);
    return new Element(result);
  }

  /** The element exactly as it was encoded, which is what signatures cover. */
  get raw(): Buffer {
    return view(this.node.valueBeforeDecodeView);
  }

  get children(): Element[] {
    if (!this.node.idBlock.isConstructed) throw new Error('Expected a constructed ASN.1 element');
    const { value } = (this.node as asn1js.Constructed).valueBlock;
    return value.map((child) => new Element(child));
  }

  /** The contents of a primitive element, or the joined pieces of a constructed string. */
  get bytes(): Buffer {
    const { idBlock, lenBlock } = this.node;
    if (idBlock.isConstructed) return Buffer.concat(this.children.map((piece) => piece.bytes));
    return this.raw.subarray(idBlock.blockLength + lenBlock.blockLength);
  }

  get oid(): string {
    if (!(this.node instanceof asn1js.ObjectIdentifier)) throw new Error('Expected an OID');
    return this.node.getValue();
  }

  /** Any of the string types. A T61String is read as Latin-1, which is how SAT writes Ñ. */
  get text(): string {
    if (!(this.node instanceof asn1js.BaseStringBlock)) throw new Error('Expected a string');
    return this.node.getValue();
  }

  get date(): Date {
    if (!(this.node instanceof asn1js.UTCTime)) throw new Error('Expected a time');
    const date = this.node.toDate();
    if (Number.isNaN(date.getTime())) throw new Error('Expected a valid time');
    return date;
  }

  get isSequence(): boolean {
    return this.node instanceof asn1js.Sequence;
  }

  /** The `number` of an element tagged `[number]`. */
  get contextTag(): number | undefined {
    const { tagClass, tagNumber } = this.node.idBlock;
    return tagClass === CONTEXT_CLASS ? tagNumber : undefined;
  }

  /** Follows child positions. A negative one counts from the end. */
  at(...path: number[]): Element {
    return path.reduce<Element>((parent, position) => {
      const child = parent.children.at(position);
      if (!child) throw new Error('An ASN.1 element is missing');
      return child;
    }, this);
  }

  /** The child tagged `[number]`, if there is one. */
  optional(number: number): Element | undefined {
    return this.children.find(({ contextTag }) => contextTag === number);
  }
}
