import type { DocumentType } from '../documents';
import type { FieldName, MoneyField, Section } from './fields';

export const sectionTitles: Record<Section | 'documents', string> = {
  personal: 'Personal Details',
  emergency: 'Emergency Contact',
  employment: 'Employment Details',
  bank: 'Bank Details',
  documents: 'Supporting Documents',
};

export const fieldLabels: Record<FieldName, string> = {
  customer_name: 'Full name',
  customer_id_card_no: 'IC number',
  customer_nationality: 'Nationality',
  customer_race: 'Race',
  customer_religion: 'Religion',
  customer_marital_status: 'Marital status',
  customer_no_of_children: 'Number of children',
  customer_education_level: 'Education level',
  customer_email: 'Email',
  customer_phone: 'Phone number',
  customer_home_address: 'Home address',
  mother_name: "Mother's name",
  emergency_contact_name: 'Contact name',
  emergency_contact_relationship: 'Relationship',
  emergency_contact_phone: 'Contact phone',
  employment_company_name: 'Company name',
  employer_type: 'Kind of employer',
  employment_occupation_sector: 'Occupation sector',
  employment_position: 'Position',
  employment_type: 'Employment type',
  employment_joined_date: 'Joined date',
  gross_income: 'Gross monthly pay',
  employment_office_address: 'Office address',
  employment_office_tel_no: 'Office phone',
  employment_hr_name: 'HR name',
  employment_hr_tel_no: 'HR phone',
  bank_name: 'Bank',
  disbursement_acc_no: 'Account number',
  wanted_amount: 'Amount wanted',
};

export const moneyLabels: Record<MoneyField, string> = {
  approved_loan_amount: 'Approved loan amount',
  fee_collected: 'Fee collected',
};

export const documentLabels: Record<DocumentType, string> = {
  id_card: 'ID Card',
  pay_slip: 'Pay Slip',
  bank_statement: 'Bank Statement',
  epf: 'EPF document',
  agreement: 'Agreement Document',
  supporting_document: 'Supporting document',
};

/** Every other choice reads as it is stored. */
export const choiceLabels: Record<string, string> = {
  permanent: 'Permanent',
  contract: 'Contract',
  under_probation: 'Under Probation',
  government: 'Government',
  glc: 'Government-linked company',
  listed: 'Listed or multinational company',
  private: 'Other private company',
  self_employed: 'Self-employed',
};
