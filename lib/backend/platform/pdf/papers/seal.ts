import { P12Signer } from '@signpdf/signer-p12';
import { SignPdf } from '@signpdf/signpdf';
import forge from 'node-forge';
import type { Seal } from './paper';

/** What the signer looks for, and writes over. */
const UNKNOWN_OFFSET = '**********';
const SIGNATURE_BYTES = 4096;

/** An unseen signature field on the current page. The signer's own helper for this needs an older PDFKit. */
export function reserveSeal(pdf: PDFKit.PDFDocument, sealedAt: number): void {
  const signature = pdf.ref({
    Type: 'Sig',
    Filter: 'Adobe.PPKLite',
    SubFilter: 'adbe.pkcs7.detached',
    ByteRange: [0, UNKNOWN_OFFSET, UNKNOWN_OFFSET, UNKNOWN_OFFSET],
    Contents: Buffer.alloc(SIGNATURE_BYTES),
    M: new Date(sealedAt),
  });
  signature.end(undefined);
  // PDFKit writes a plain string as a name, and a String object as text.
  const widget = { Type: 'Annot', Subtype: 'Widget', FT: 'Sig', T: Object('Seal'), Rect: [0, 0, 0, 0], F: 132 };
  const field = pdf.ref({ ...widget, V: signature, P: pdf.page.dictionary });
  field.end(undefined);
  pdf.page.annotations.push(field);
  const { _root: catalog } = pdf.initForm() as unknown as { _root: { data: { AcroForm: { data: object } } } };
  Object.assign(catalog.data.AcroForm.data, { Fields: [field], SigFlags: 3, NeedAppearances: false });
}

export function applySeal(pdf: Buffer, { certificate, private_key }: Seal, sealedAt: number): Promise<Buffer> {
  const { asn1, pkcs12, pki } = forge;
  const bundle = pkcs12.toPkcs12Asn1(pki.privateKeyFromPem(private_key), pki.certificateFromPem(certificate), '');
  const signer = new P12Signer(Buffer.from(asn1.toDer(bundle).getBytes(), 'binary'));
  return new SignPdf().sign(pdf, signer, new Date(sealedAt));
}
