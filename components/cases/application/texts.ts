import type { FieldName } from '@/lib/domain/application/fields';
import { choiceLabels, documentLabels, fieldLabels, sectionTitles } from '@/lib/domain/application/labels';
import { type ProblemCode, problemTexts } from '@/lib/domain/problems';

const hints = {
  customer_name: 'As on the IC',
  customer_id_card_no: '12 digits, like 900101-14-5678',
  customer_phone: 'Like 012-345 6789',
  emergency_contact_name: 'Someone we may call if we cannot get through',
  employment_joined_date: 'If earlier, choose the earliest date',
  gross_income: 'Before EPF, SOCSO and tax, with fixed allowances',
  disbursement_acc_no: 'The account that the loan is paid into',
  wanted_amount: 'How much you hope to borrow. A rough figure is fine',
} satisfies Partial<Record<FieldName, string>>;

/** Plain strings with {placeholders}, so that a server component can hand the browser one language alone. */
export const englishApplicationTexts = {
  locale: 'en-MY',
  sections: sectionTitles,
  labels: fieldLabels,
  hints,
  choices: choiceLabels,
  problems: problemTexts,
  documents: documentLabels,
  documentHints: {
    id_card: 'Front and back',
    pay_slip: 'Latest 3 months',
    bank_statement: 'Latest 3 months',
    agreement: 'Usually left empty when applying',
  },
  optional: '(optional)',
  choose: 'Please choose',
  copy: 'Copy {label}',
  offline: 'No connection. Please check your internet and try again.',
  calendar: {
    date: '{day} {month} {year}',
    months: 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec',
    choose: 'Choose a date',
    clear: 'Clear',
    close: 'Close',
    firstDay: 'The 1st of the month will do.',
    exactDay: 'Choose the exact day',
    month: 'Month',
    year: 'Year',
    previous: 'Previous month',
    next: 'Next month',
  },
  upload: {
    camera: 'Camera',
    add: 'Add file',
    retry: 'Retry',
    remove: 'Remove {name}',
    dismiss: 'Dismiss the message about {name}',
    sending: 'Uploading {name}',
    added: 'Files added: {count}',
    none: 'No documents',
    turnedDown: 'Turned down',
    locked: 'Locked with a password',
    failed: 'Error uploading file, file is too large or file type invalid',
    interrupted: 'The connection may also have dropped. Please check your internet and tap Retry',
    tooOften: 'There have been too many uploads from your network. Please try again later',
  },
};

export type Worded<Texts> = { [Key in keyof Texts]: Texts[Key] extends string ? string : Worded<Texts[Key]> };

/** No field of the application can have these, so they need no translation. */
type StaffProblem = 'date_range_reversed' | 'password_too_short';

export type ApplicationTexts = Worded<Omit<typeof englishApplicationTexts, 'problems'>> & {
  problems: Record<Exclude<ProblemCode, StaffProblem>, string>;
};
