/** Markup that is already safe to embed. */
export interface Html {
  markup: string;
}

type Value = string | Html | Html[] | undefined;

function toMarkup(value: Value): string {
  if (value === undefined) return '';
  if (Array.isArray(value)) return value.map(toMarkup).join('');
  if (typeof value !== 'string') return value.markup;
  return value.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which every string stays text. */
export function html(parts: TemplateStringsArray, ...values: Value[]): Html {
  return { markup: String.raw({ raw: parts }, ...values.map(toMarkup)) };
}
