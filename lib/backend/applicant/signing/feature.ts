import { ofCases } from '../../cases/core/holding';
import { changedSetting } from '../../firm/trail/record-call';
import type { Feature } from '../../platform/context';
import { heldMails } from '../tracking/mail';
import { throughLink } from '../tracking/passes';
import { signingEvents } from './events';
import { agreementPapers, downloadAgreement, showAgreements } from './for-client';
import { getCertificate } from './seal';
import { agreementMail, beforeNewTerms, sendAgreement, voidAgreement } from './send';
import { signAgreement } from './sign';
import { getText, listTexts, publishText } from './texts';

export const signing = {
  operations: {
    'GET /agreement-texts': listTexts,
    'GET /agreement-texts/{id}': getText,
    'POST /agreement-texts': publishText,
    'GET /seal-certificate': getCertificate,
    'POST /loans/{id}/agreements': sendAgreement,
    'DELETE /loans/{id}/agreements/{agreement}': voidAgreement,
    'GET /tracking/{token}/agreements': showAgreements,
    'POST /tracking/{token}/agreements/{id}/signature': signAgreement,
    'GET /tracking/{token}/agreements/{id}/pdf': downloadAgreement,
  },
  trail: {
    'GET /tracking/{token}/agreements': throughLink('case_opened'),
    'GET /tracking/{token}/agreements/{id}/pdf': throughLink('downloaded', 'The signed agreement'),
    'POST /agreement-texts': () => changedSetting('Service agreement'),
    'GET /seal-certificate': () => ({ action: 'exported', detail: "The seal's certificate" }),
  },
  events: signingEvents,
  tasks: [agreementMail],
  beforeNewTerms,
  papersOf: agreementPapers,
  holdings: {
    agreements: { rowsOf: ofCases, erasure: { file_id: null }, spared: (eb) => eb('signed_at', 'is not', null) },
    tasks: heldMails([agreementMail]),
  },
  secrets: { seals: { column: 'private_key', rowId: 'name' } },
  impersonal: ['agreement_texts', 'seals'],
} satisfies Feature;
