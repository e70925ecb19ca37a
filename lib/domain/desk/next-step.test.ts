import { expect, test } from 'vitest';
import { isOpen } from '../pipeline';
import { statuses, statusKeys } from '../statuses';
import { lackingDocuments, lackingSignature, nextStep } from './next-step';

const whole = {
  held: ['id_card', 'pay_slip', 'bank_statement', 'epf'],
  asked: [],
  answered: [],
  agreementWasSigned: true,
  needsAssignee: false,
  mayMove: true,
  mayAsk: true,
  mayRecordPayment: true,
};

test.each([
  ['new', {}, 'submitted'],
  ['submitted', { needsAssignee: true }, 'assign'],
  ['submitted', { mayMove: false }, 'tell'],
  ['agreement_signed', {}, 'documents_submitted'],
  ['agreement_signed', { held: ['id_card'] }, 'pending_for_documents'],
  ['pending_for_documents', { held: ['id_card'] }, 'ask'],
  ['pending_for_documents', { asked: ['epf'] }, 'remind'],
  ['pending_for_documents', {}, 'documents_submitted'],
  ['pending_for_additional_documents', {}, 'ask'],
  ['pending_for_additional_documents', { answered: ['epf'] }, 'documents_submitted'],
  ['documents_submitted', { agreementWasSigned: false }, 'proceed_to_agreement'],
  ['documents_submitted', {}, 'processing_under_bank'],
  ['appeal', { asked: ['epf'] }, 'bank_answer'],
  ['loan_rejected', {}, 'review_for_next_bank'],
  ['loan_disbursed', { balance: '500.00' }, 'in_process_of_fees_collection'],
  ['in_process_of_fees_collection', { balance: '500.00' }, 'payment'],
  ['in_process_of_fees_collection', { balance: null }, 'payment'],
  ['in_process_of_fees_collection', { balance: '0.00' }, 'fees_collected'],
])('at %s with %j it is %s', (status, facts, expected) => {
  const step = nextStep({ ...whole, status, ...facts });
  expect(step.to ?? step.kind).toBe(expected);
});

test.each(statusKeys)('%s has a step only while it is open, and a move only along the pipeline', (status) => {
  const step = nextStep({ ...whole, status, mayRecordPayment: false });
  expect(step !== undefined).toBe(isOpen(status));
  expect([undefined, ...statuses[status].next]).toContain(step?.to);
});

test('the usual documents are missed before the bank, and a signature when its time has come', () => {
  const bare = { ...whole, held: ['id_card'], asked: ['epf'], agreementWasSigned: false };
  const missedAt = (status) => [...lackingDocuments({ ...bare, status }), lackingSignature({ ...bare, status })];
  expect(missedAt('new')).toEqual(['pay_slip', 'bank_statement', undefined]);
  expect(missedAt('processing_under_bank')).toEqual(['The signed agreement']);
  expect(missedAt('loan_approved')).toEqual(['The signed loan agreement']);
});
