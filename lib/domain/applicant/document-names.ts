import type { DocumentType } from '../documents';

export const malayDocumentNames: Record<DocumentType, string> = {
  id_card: 'Kad Pengenalan',
  pay_slip: 'Slip Gaji',
  bank_statement: 'Penyata Bank',
  epf: 'Penyata KWSP',
  agreement: 'Dokumen Perjanjian',
  supporting_document: 'Dokumen sokongan',
};

export const chineseDocumentNames: Record<DocumentType, string> = {
  id_card: '身份证',
  pay_slip: '薪水单',
  bank_statement: '银行结单',
  epf: '公积金（EPF）文件',
  agreement: '协议文件',
  supporting_document: '其他证明文件',
};
