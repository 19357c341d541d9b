import type { FieldType } from './field-values';
import { scaleBox, type Box } from './geometry';
import type { RoleInput, Template, TemplateInput } from './templates';

type Layout = Pick<TemplateInput, 'signers' | 'documentFields'>;

/** One value that a sending of a template can give. */
export interface TemplateBlank {
  key: string;
  label: string;
  type: FieldType;
  /** The template's own value for it. */
  value?: string;
  isRequired: boolean;
  /** Left blank, a signer is asked for it. */
  isSigners: boolean;
}

/** `position` counts from 0. */
export function roleName({ capacity }: Pick<RoleInput, 'capacity'>, position: number): string {
  return capacity ?? `Firmante ${position + 1}`;
}

/** The company's fields and then the signers', once for each key. */
export function blanksOf({ signers, documentFields }: Layout): TemplateBlank[] {
  const ofSigners = signers.flatMap(({ requiredFields = [] }) => requiredFields);
  const keys = new Set([...documentFields, ...ofSigners].map(({ key }) => key));

  return [...keys].map((key) => {
    const own = documentFields.filter((field) => field.key === key);
    const all = [...own, ...ofSigners.filter((field) => field.key === key)];
    const value = own.find((field) => field.value !== undefined)?.value;
    return {
      key,
      label: all.find((field) => field.label)?.label ?? key,
      type: all.find((field) => field.type)?.type ?? 'text',
      value,
      isRequired: value === undefined && own.some((field) => field.place && !field.optional),
      isSigners: all.length > own.length,
    };
  });
}

/** The same template with every box in points, and so with no `pagesInfo`. */
export function templateInPoints({ pagesInfo, ...template }: Template): Template {
  function inPoints(box: Box): Box {
    const viewport = pagesInfo?.pages.find(({ num }) => num === box.page)?.viewport;
    const size = template.pages[box.page - 1];
    return viewport && size ? scaleBox(box, viewport, size) : box;
  }

  return {
    ...template,
    documentFields: template.documentFields.map((field) => ({
      ...field,
      place: field.place && inPoints(field.place),
    })),
    signers: template.signers.map((role) => ({
      ...role,
      signPlace: role.signPlace && inPoints(role.signPlace),
      replications: role.replications?.map((mark) =>
        typeof mark === 'number' ? mark : inPoints(mark),
      ),
      requiredFields: role.requiredFields?.map((field) => ({
        ...field,
        place: inPoints(field.place),
      })),
    })),
  };
}
