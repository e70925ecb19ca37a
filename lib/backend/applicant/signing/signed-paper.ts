import { X509Certificate } from 'node:crypto';
import { paragraphsOf } from '@/lib/domain/applicant/agreement';
import { pathOf, SIGNATURE_BOX, type Stroke } from '@/lib/domain/applicant/signature';
import { businessDay, formatInstant } from '@/lib/domain/business-time';
import { formatDateIn } from '@/lib/domain/calendar';
import { formatIc } from '@/lib/domain/ic';
import { languageNames } from '@/lib/domain/language';
import { fillTemplate } from '@/lib/domain/text';
import type { StoredCase } from '../../cases/core/tables';
import { letterheadOf } from '../../firm/business/letterhead';
import { readSettings } from '../../firm/business/settings';
import { findUser } from '../../firm/team/users/read';
import { type Services, toInstant } from '../../platform/context';
import type { Paper, Part, Seal } from '../../platform/pdf/papers/paper';
import { describeDevice } from '../../platform/user-agent';
import type { Reading } from './reading';
import type { StoredAgreement } from './tables';
import { agreementWords } from './wording';

export interface Signature {
  stored: StoredCase;
  agreement: StoredAgreement;
  reading: Reading;
  /** Drawn, or a typed name. */
  mark: Stroke[] | string;
  signedAt: number;
  witnessId: number | null;
  address: string | null;
  userAgent: string | null;
}

const CAVEATS = [
  "Whoever signed had the client's private link and entered the IC on the application. The firm's staff know both, so this does not prove who held the device. A signature from a browser with a staff login names that user above.",
  "The times are the portal's own. The seal is made with this installation's own certificate, which no authority has issued. It shows that this file is unchanged since it was signed. It is an electronic signature, not a digital signature from a licensed certification authority.",
];

async function evidenceOf({ db, settings }: Services, signature: Signature, seal: Seal): Promise<Part[]> {
  const { agreement, reading, mark, signedAt, witnessId, address, userAgent } = signature;
  const time = (instant: number) =>
    `${formatInstant(instant, settings.timeZone)} (${settings.timeZone})\n${toInstant(instant)}`;
  const witness = witnessId && (await findUser(db, witnessId));
  const facts: [string, string][] = [
    ['Agreement', `Number ${agreement.id}, for application #${agreement.case_id}`],
    ['Text', `Version ${agreement.text_id}, in ${languageNames[reading.language]}`],
    ['Text as read (SHA-256)', reading.fingerprint],
    ['Sent by', (await findUser(db, agreement.user_id)).name],
    ['Sent', time(agreement.created_at)],
    ['First opened', time(agreement.opened_at ?? signedAt)],
    ['Agreed and signed', time(signedAt)],
    ['Signature', typeof mark === 'string' ? 'Typed' : 'Drawn on the screen'],
    ['Identity check', 'The private link, and the IC on the application'],
    [
      'Witnessed by',
      witness
        ? `${witness.name}, who was logged in to the portal in this browser`
        : 'Nobody: the browser had no staff login',
    ],
    ['Network address', address ?? 'Unknown'],
    ['Device', [describeDevice(userAgent).name, userAgent].filter(Boolean).join('\n')],
    ['Certificate (SHA-256)', new X509Certificate(seal.certificate).fingerprint256.replaceAll(':', '').toLowerCase()],
  ];
  return [{ heading: 'Evidence of signing' }, { facts }, ...CAVEATS.map((text) => ({ text, isSmall: true }))];
}

export async function signedPaper(services: Services, signature: Signature, seal: Seal): Promise<Paper> {
  const { stored, reading, mark, signedAt } = signature;
  const words = agreementWords[reading.language];
  const client: [string, string][] = [
    [words.client, stored.customer_name ?? ''],
    [words.ic, formatIc(stored.customer_id_card_no ?? '')],
  ];
  return {
    title: words.title,
    reference: fillTemplate(words.application, { case: stored.id }),
    firm: letterheadOf(await readSettings(services.db)),
    language: reading.language,
    madeAt: signedAt,
    parts: [
      { facts: [...client, [words.fee, reading.fee], [words.payer, reading.payer]] },
      ...paragraphsOf(reading.text).map(({ text, isHeading }) => (isHeading ? { heading: text } : { text })),
      { heading: words.signature },
      { signature: typeof mark === 'string' ? mark : { path: pathOf(mark), ...SIGNATURE_BOX } },
      {
        facts: [
          ...client,
          [words.signedAt, formatDateIn(reading.language, businessDay(signedAt, services.settings.timeZone))],
        ],
      },
      'new page',
      ...(await evidenceOf(services, signature, seal)),
    ],
  };
}
