import type { Problem } from './parsed';
import { fillTemplate } from './text';

export const problemTexts = {
  required: 'Please fill in this field',
  choice_required: 'Please choose one of the options',
  too_long: 'Please use at most {limit} characters',
  ic_format: 'Please enter the 12 digits of the IC, like 900101-14-5678',
  ic_birth_date: 'The first six digits must be a date of birth, and there is no date {digits}',
  ic_birthplace: 'Please check the two middle digits: no IC has {digits} there',
  phone: 'Please enter a phone number like 012-345 6789, or +65 8123 4567 from abroad',
  email: 'Please fill in a valid email',
  account_number: 'Please enter the account number in digits, 5 to 20 of them',
  whole_number: 'Please enter a whole number from 0 to {limit}',
  date: 'Please choose a date',
  date_too_early: 'The date cannot be before {limit}',
  date_in_future: 'The date cannot be after today',
  date_range_reversed: 'The start date cannot be after the end date',
  money: 'Please enter an amount like 7,000.50',
  money_too_large: 'The amount cannot be more than RM 99,999,999.99',
  password_too_short: 'Password must be at least 8 characters long',
  consent_required: 'Please tick the box to give your consent',
  id_card_required: 'Please add a photo or scan of your ID card',
  too_many_files: 'You can add at most {limit} files of this kind',
  file_too_large: 'File size is larger than limit of 10MB',
  file_empty: 'This file is empty. Please save it again or choose another one',
  file_heic: 'HEIC photos cannot be read. Please take a screenshot of it, or save it as JPG',
  file_type: 'This is not a JPG, PNG, PDF or Word file. Please add a photo or a PDF instead',
  file_damaged: 'This file is damaged. Please save it again or take a new photo',
  file_too_many_pixels: 'This photo has more than 120 megapixels. Please add a smaller one',
  file_turned_down: 'This is the same file that we could not use. Please take a new photo or choose another file',
  file_already_held: 'We already have this file. Please choose the one that is still needed',
  upload_unconfirmed:
    'This document is no longer asked for, and we could not confirm that the file arrived. Your advisor can tell you more',
  request_ended: 'This document is no longer asked for, so the file was not added. Your advisor can tell you more',
  nothing_due: 'Nothing is left to pay, so the slip was not added. Your advisor can tell you more',
  pass_ended: 'Please enter your IC again, and then send the file once more',
} as const;

export type ProblemCode = keyof typeof problemTexts;

/** The English wording. */
export function describeProblem({ code, values }: Problem): string {
  return fillTemplate(problemTexts[code], values);
}
