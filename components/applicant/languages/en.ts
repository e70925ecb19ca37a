import { type ApplicationTexts, englishApplicationTexts, type Worded } from '@/components/cases/application/texts';
import { browserNoticeWords } from '@/components/shell/browser-notice';
import type * as choices from '@/lib/domain/application/choices';
import type { Language } from '@/lib/domain/language';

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
    bank: 'Your bank account and loan',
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
    gist: 'We use your details to assess your application and apply to banks for you. They go to our staff, those banks and our hosting providers (who may be outside Malaysia), and to the authorities if the law requires it. You may see and correct them, and withdraw your consent.',
    inFull: 'The full notice',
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
    changed: 'Your application was changed somewhere else, so it was not sent. Please check it, then tap Submit again.',
    tooOften: 'There have been too many applications from your network. Your answers are kept: please try again later.',
    referral: 'Invalid referral link. Please ask your advisor about it.',
    other: 'Your application was not sent. Your answers are kept: please try again.',
  },
  submitted: {
    title: 'Application Submitted !',
    arrived: 'Your application has arrived',
    earlier:
      'There is no need to send it again. What you changed here meanwhile was not sent, so please tell your advisor of any correction.',
    caseNumber: 'Your case number',
    keepNumber: 'Note it down or take a screenshot.',
    whatNext: 'What happens next',
    review: 'Your advisor checks your details and documents.',
    contact: 'They call or message you, and tell you if anything is missing.',
    banks: 'Once you agree, your application goes to the bank.',
    another: 'Start another application',
    questions: 'Any questions? Call',
  },
  drafts: {
    resumed: 'Welcome back. We kept your answers. Not yours? Tap Start over.',
    ofAnother:
      'This is the unfinished application of {name}, which this phone holds. To begin your own, send this one first, or open your link on another phone. Start over deletes it.',
    later: 'Continue later',
    saving: 'Saving your answers',
    unsaved: 'Your latest answers are not saved yet. Please keep this page open.',
    failed: 'We could not make your link. Please keep this page open and try again.',
    notKept: 'Your answers cannot be saved for later. You can still finish and submit them on this page.',
    merged: 'This application was also changed somewhere else. Its latest answers and files are now shown here.',
    notTaken: 'These answers from this page gave way to them:',
    savedUntil:
      'Your answers are saved until {date}. On this phone, just open the form again. On another, use this link.',
    qrCode: 'QR code of your link',
    copy: 'Copy link',
    copied: 'Copied your link',
    notCopied: 'Please press and hold the link to copy it',
    keepPrivate: 'Anyone with this link can see your answers and documents. Send it only to yourself.',
    startOver: 'Start over',
    startOverWarning: 'This deletes the answers and documents given so far, here and on every other device.',
    delete: 'Delete and start over',
    keep: 'Keep my answers',
    notDeleted:
      'Nothing was deleted yet, because this application has just been changed somewhere else. Tap again to delete that too.',
    overtaken: 'This application was continued, sent or cleared somewhere else, so changes here are no longer saved.',
    reload: 'Show the latest',
    waiting: 'Your application is saved',
    waitingHint: 'Go on where you stopped. It will stay on this device until you send it or start over.',
    continue: 'Continue my application',
    displaces: 'This device holds another unfinished application. Opening this one takes its place here.',
    keepOther: 'Keep the one on this device',
    openInstead: 'Open this one instead',
    needsCookies: 'Please allow cookies in your browser and try again.',
  },
  forClient: {
    notice: 'You are filling in this form for a client.',
    leave: 'Back to My Cases',
    consent:
      'I attest that my client has read the privacy notice, and consents to the processing of their personal data as it describes, including their religion if they state it.',
    openCase: 'Open the case to send the tracking link',
  },
  tracking: {
    open: 'Follow your application',
    keepLink: 'Keep this private link. It shows how your application is going, and takes any document that is missing.',
    case: 'Your application #{id}',
    progress: 'From start to finish',
    stages: {
      received: 'Received',
      preparing: 'Being prepared',
      bank: 'With the bank',
      approved: 'Approved',
      paid: 'Paid out',
      closed: 'Closed',
    },
    explanations: {
      received: 'Your advisor is checking your details and documents.',
      preparing: 'We are getting your application ready for the bank.',
      bank: 'Your advisor will tell you what the bank decides.',
      approved: 'The bank has approved your loan.',
      paid: 'The bank has paid out your loan.',
      closed: 'This application is not going ahead. Your advisor can tell you more.',
    },
    needs: {
      nothing: 'We need nothing from you right now.',
      agreement: 'Please sign the agreement with your advisor.',
      documents: 'We need more documents. Your advisor will tell you which.',
      checking:
        'Your application is still waiting for documents. Your advisor will check what you sent, and tell you if more is needed.',
      loan_agreement: 'Next, sign the loan agreement. Your advisor will arrange it.',
      contact: 'We could not reach you. Please contact your advisor if you want to go on.',
    },
    pleaseSend: 'Please send the documents below.',
    needed: 'Needed',
    again: 'Please send it again',
    received: 'Received: {count}',
    receivedSome: 'Received: {count} of {expected}',
    turnedDown: 'We could not use {name}',
    sendRest: 'Please send the rest too, unless what you sent holds everything.',
    ended: 'No longer asked for',
    thanks: 'Thank you, your advisor has it. You can still add more pages.',
    keepPrivate: 'This link is yours alone. Please do not pass it on.',
  },
  papers: {
    title: 'Your agreement and bill',
    notices: {
      to_sign: 'Your agreement is ready. Please read and sign it below.',
      due: 'There is an invoice to pay. The details are below.',
      checking: 'We are checking your payment slip.',
    },
    why: 'These are for you alone, so please enter your IC number to open them.',
    ic: 'IC number',
    open: 'Open',
    wrongIc: 'This is not the IC on this application. Please check it.',
    tooManyTries:
      'There have been too many wrong tries. Please try again in {minutes} min, or ask your advisor for a new link.',
    failed: 'That did not work. Please try again.',
  },
  browser: browserNoticeWords,
  link: {
    dead: 'This link does not work',
    pageUnavailable: 'We cannot open this page right now',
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
