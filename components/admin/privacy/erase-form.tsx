import { Download as DownloadIcon } from 'lucide-react';
import { useRef } from 'react';
import { Download } from '@/components/forms/download';
import { Form } from '@/components/forms/form';
import { refused } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { TextField } from '@/components/ui/text-field';
import { api, apiUrl } from '@/lib/client/api';
import { formatRinggit } from '@/lib/domain/money';

const WORD = 'ERASE';

interface EraseFormProps {
  caseId: number;
  /** Of the customer, as the sheet lists their cases. */
  version: number;
  openCases: number;
  /** How many invoices, receipts and signed agreements they have. */
  records?: number;
  owed?: string;
  reload: () => Promise<unknown>;
  onErased: () => void;
}

export function EraseForm({ caseId, version, openCases, records, owed, reload, onErased }: EraseFormProps) {
  const isErased = useRef(false);
  const form = useForm({
    initial: { word: '' },
    rules: ({ word }) => ({ word: word.trim().toUpperCase() !== WORD && refused(`Please type ${WORD}`) }),
    shown: version,
    async submit(_entries, _touched, seen) {
      await api('POST /loans/{id}/erase-customer', { params: { id: caseId }, query: { version: seen } });
      isErased.current = true;
      return 'Customer erased';
    },
    // Not after a success, when there is nobody left to read.
    reload: async () => isErased.current || reload(),
    onDone: onErased,
  });
  return (
    <Form form={form} submitLabel="Erase for good" submitVariant="danger" onlyConfirms>
      <Banner tone="red">
        This cannot be undone. Their details, documents and notes go. Statuses and amounts stay, without a name.
      </Banner>
      {records && (
        <>
          <Banner tone="amber">
            {records === 1
              ? '1 invoice, receipt or signed agreement'
              : `${records} invoices, receipts and signed agreements`}{' '}
            may have to be kept by law. Only their numbers, dates and amounts stay here, so download them first.
          </Banner>
          <Download
            variant="secondary"
            source={apiUrl('GET /loans/{id}/export-records', { params: { id: caseId } })}
            name="records.zip"
            subject="the records"
            icon={<DownloadIcon size={20} />}
          >
            Download the records
          </Download>
        </>
      )}
      {owed && (
        <Banner tone="amber">
          {formatRinggit(owed)} of the fee is unpaid, and would stay in Owed for good. Record its payment or write it
          off first.
        </Banner>
      )}
      {openCases > 0 && (
        <Banner tone="amber">
          {openCases === 1 ? '1 case is' : `${openCases} cases are`} still open, and cannot be changed afterwards. Close
          or cancel first what should not count as open.
        </Banner>
      )}
      <TextField {...form.field('word')} label={`Type ${WORD} to confirm`} autoComplete="off" autoFocus />
    </Form>
  );
}
