import {
  banks,
  educationLevels,
  employerTypes,
  employmentTypes,
  maritalStatuses,
  nationality,
  occupationSectors,
  races,
  relationships,
  religions,
} from './choices';

export const sections = ['personal', 'emergency', 'employment', 'bank'] as const;

export type Section = (typeof sections)[number];

/** A kind decides how a field is entered, checked, stored and shown. */
export type FieldKind =
  | 'text'
  | 'address'
  | 'ic'
  | 'phone'
  | 'officePhone'
  | 'email'
  | 'choice'
  | 'fixed'
  | 'count'
  | 'amount'
  | 'joinedDate'
  | 'accountNumber';

export interface Field {
  section: Section;
  kind: FieldKind;
  choices?: readonly string[];
  optional?: true;
  default?: string;
  /** Locked for the lead's side once the case has left `new`. */
  identity?: true;
  /** Beyond the spec, so it is asked only for a backend with the feature `income_fields`. */
  extra?: true;
  autoComplete?: string;
}

const table = {
  customer_name: { section: 'personal', kind: 'text', autoComplete: 'name' },
  customer_id_card_no: { section: 'personal', kind: 'ic', identity: true },
  customer_nationality: { section: 'personal', kind: 'fixed', default: nationality },
  customer_race: { section: 'personal', kind: 'choice', choices: races },
  customer_religion: { section: 'personal', kind: 'choice', choices: religions, optional: true },
  customer_marital_status: { section: 'personal', kind: 'choice', choices: maritalStatuses },
  customer_no_of_children: { section: 'personal', kind: 'count', default: '0' },
  customer_education_level: { section: 'personal', kind: 'choice', choices: educationLevels },
  customer_email: { section: 'personal', kind: 'email', optional: true, autoComplete: 'email' },
  customer_phone: { section: 'personal', kind: 'phone', autoComplete: 'tel' },
  customer_home_address: { section: 'personal', kind: 'address', autoComplete: 'street-address' },

  mother_name: { section: 'emergency', kind: 'text' },
  emergency_contact_name: { section: 'emergency', kind: 'text' },
  emergency_contact_relationship: { section: 'emergency', kind: 'choice', choices: relationships },
  emergency_contact_phone: { section: 'emergency', kind: 'phone' },

  employment_company_name: { section: 'employment', kind: 'text', autoComplete: 'organization' },
  employer_type: { section: 'employment', kind: 'choice', choices: employerTypes, optional: true, extra: true },
  employment_occupation_sector: { section: 'employment', kind: 'choice', choices: occupationSectors },
  employment_position: { section: 'employment', kind: 'text', autoComplete: 'organization-title' },
  employment_type: { section: 'employment', kind: 'choice', choices: employmentTypes },
  employment_joined_date: { section: 'employment', kind: 'joinedDate' },
  gross_income: { section: 'employment', kind: 'amount', optional: true, extra: true },
  employment_office_address: { section: 'employment', kind: 'address' },
  employment_office_tel_no: { section: 'employment', kind: 'officePhone', optional: true },
  employment_hr_name: { section: 'employment', kind: 'text', optional: true },
  employment_hr_tel_no: { section: 'employment', kind: 'officePhone', optional: true },

  bank_name: { section: 'bank', kind: 'choice', choices: banks, identity: true },
  disbursement_acc_no: { section: 'bank', kind: 'accountNumber', identity: true },
  wanted_amount: { section: 'bank', kind: 'amount', optional: true, extra: true },
} as const satisfies Record<string, Field>;

export type FieldName = keyof typeof table;

export const fields: Record<FieldName, Field> = table;

export const fieldNames = Object.keys(fields) as FieldName[];

type FieldWith<Traits> = { [Name in FieldName]: (typeof table)[Name] extends Traits ? Name : never }[FieldName];

export type AmountField = FieldWith<{ kind: 'amount' }>;

export type ExtraField = FieldWith<{ extra: true }>;

/** Those that every backend has. */
export const basicFieldNames = fieldNames.filter((name) => !fields[name].extra);

/** As sent in answers, an amount like `7000.50`. Any field of an imported or erased case may be null. */
export type Application = {
  [Name in FieldName]: ((typeof table)[Name]['kind'] extends 'count' ? number : string) | null;
};

/** As typed into a form. */
export type ApplicationEntries = Record<FieldName, string>;

export const moneyFields = ['approved_loan_amount', 'fee_collected'] as const;

export type MoneyField = (typeof moneyFields)[number];

export function fieldsIn(section: Section, withExtras = true): FieldName[] {
  return (withExtras ? fieldNames : basicFieldNames).filter((name) => fields[name].section === section);
}

export function perField<Value>(valueFor: (name: FieldName) => Value, names = fieldNames): Record<FieldName, Value> {
  return Object.fromEntries(names.map((name) => [name, valueFor(name)])) as Record<FieldName, Value>;
}

export const steps = [...sections, 'documents', 'review'] as const;

export type Step = (typeof steps)[number];
