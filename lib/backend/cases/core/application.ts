import { type AmountField, type Application, type FieldName, fields, perField } from '@/lib/domain/application/fields';
import { senToDecimal } from '@/lib/domain/money';

/** The form's answers as a case stores them: as they are sent, but amounts in sen. */
export type ApplicationColumns = Omit<Application, AmountField> & Record<`${AmountField}_sen`, number | null>;

const isAmount = (name: FieldName): name is AmountField => fields[name].kind === 'amount';

export const columnOf = (name: FieldName): keyof ApplicationColumns => (isAmount(name) ? `${name}_sen` : name);

export function applicationOf(stored: ApplicationColumns): Application {
  return perField((name) => {
    const value = stored[columnOf(name)];
    return isAmount(name) && value !== null ? senToDecimal(Number(value)) : value;
  }) as Application;
}

export function columnsOf(application: Application): ApplicationColumns;
export function columnsOf(application: Partial<Application>): Partial<ApplicationColumns>;
export function columnsOf(application: Partial<Application>) {
  return Object.fromEntries(
    (Object.keys(application) as FieldName[]).map((name) => {
      const value = application[name];
      return [columnOf(name), isAmount(name) && value ? Number(String(value).replace('.', '')) : value];
    }),
  );
}
