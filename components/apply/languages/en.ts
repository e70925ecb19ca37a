import { type ApplicationTexts, englishApplicationTexts, type Worded } from '@/components/application/texts';
import type * as choices from '@/lib/domain/application/choices';
import type { Language } from './languages';

const words = {
  title: 'Loan application',
  preview: 'Apply from your phone in five short steps. Have your IC at hand.',
  advisor: 'Your advisor: {name}',
  language: 'Language',
  progress: 'Progress',
  step: 'Step {number}',
  done: 'Done',
  next: 'Next',
  back: 'Back',
  submit: 'Submit',
  change: 'Change',
  toReview: 'Back to the review',
  headings: {
    personal: 'About you',
    emergency: 'Family and emergency contact',
    employment: 'Your work',
    bank: 'Your bank account',
    documents: 'Your documents',
    review: 'Check your answers',
  },
  introductions: {
    personal: 'Five short steps. Have your IC at hand.',
    emergency: 'Banks ask for these with every application.',
    employment: 'Where you work now.',
    bank: 'An account in your own name.',
    documents: 'Photos, PDF or Word, up to 10 MB each.',
    review: 'Your application is not sent until you tap Submit.',
  },
  privacy: {
    title: 'Privacy notice',
    consent:
      'I have read the privacy notice. I consent to the processing of my personal data as it describes, including my religion if I state it.',
  },
  uploads: {
    pending: 'Please wait until your files have finished uploading.',
    failed: 'A file was not uploaded. Please retry it or remove it.',
  },
  refusals: {
    field: 'Please check this answer',
    documents: 'Please remove these files and add them again',
    connection: 'We could not confirm that your application arrived. Please tap Submit again: it will count only once.',
    tooOften: 'There have been too many applications from your network. Your answers are kept: please try again later.',
    referral: 'Invalid referral link. Please ask your advisor about it.',
    other: 'Your application was not sent. Your answers are kept: please try again.',
  },
  submitted: {
    title: 'Application Submitted !',
    caseNumber: 'Your case number',
    keepNumber: 'Note it down or take a screenshot.',
    whatNext: 'What happens next',
    review: 'Your advisor checks your details and documents.',
    contact: 'They call or message you, and tell you if anything is missing.',
    banks: 'Once you agree, your application goes to the bank.',
    another: 'Start another application',
    questions: 'Any questions? Call',
  },
  link: {
    missing: 'Referral link is missing',
    invalid: 'Invalid referral link',
    askAdvisor: 'Please ask your advisor to send you the link again.',
    unavailable: 'We cannot open the form right now',
    later: 'This does not mean that your link is wrong. Please try again in a moment.',
    retry: 'Try again',
  },
};

export interface ApplicantTexts extends Worded<typeof words> {
  code: Language;
  application: ApplicationTexts;
  /** The standard privacy notice, in a language beyond the two that the law asks for. */
  extraNotice?: { text: string; anyFirm: string; anyContact: string };
}

type Lists = Omit<typeof choices, 'nationality' | 'banks'>;

/** Banks keep their names. Every other choice needs a word. */
type Choice = Lists[keyof Lists][number] | typeof choices.nationality;

export type Translation = ApplicantTexts & { application: { choices: Record<Choice, string> } };

export const english: ApplicantTexts = { code: 'en', application: englishApplicationTexts, ...words };
