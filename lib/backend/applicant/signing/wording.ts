import type { Language } from '@/lib/domain/language';

const en = {
  title: 'Service Agreement',
  application: 'Application #{case}',
  share: '{percent} of the approved loan',
  taxed: '{fee}, plus service tax of {percent}',
  payers: { client: 'the Client', lender: 'the lender' },
  client: 'Client',
  ic: 'IC',
  fee: 'Fee',
  payer: 'Paid by',
  signature: "The Client's signature",
  signedAt: 'Signed',
};

export const agreementWords: Record<Language, typeof en> = {
  en,
  ms: {
    title: 'Perjanjian Perkhidmatan',
    application: 'Permohonan #{case}',
    share: '{percent} daripada pinjaman yang diluluskan',
    taxed: '{fee}, tambah cukai perkhidmatan {percent}',
    payers: { client: 'Pelanggan', lender: 'pemberi pinjaman' },
    client: 'Pelanggan',
    ic: 'No. KP',
    fee: 'Fi',
    payer: 'Dibayar oleh',
    signature: 'Tandatangan Pelanggan',
    signedAt: 'Ditandatangani',
  },
  zh: {
    title: '服务协议',
    application: '申请 #{case}',
    share: '获批贷款额的 {percent}',
    taxed: '{fee}，另加 {percent} 服务税',
    payers: { client: '客户', lender: '贷款机构' },
    client: '客户',
    ic: '身份证号',
    fee: '服务费',
    payer: '付款方',
    signature: '客户签名',
    signedAt: '签署日期',
  },
};
