import { groupByType } from '@/components/cases/documents/documents-summary';
import type { Entries } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { useForm } from '@/components/forms/use-form';
import { ChoiceRow } from '@/components/ui/choice-row';
import { rowListClass } from '@/components/ui/infinite-list';
import { PasswordField } from '@/components/ui/password-field';
import { SelectField } from '@/components/ui/select-field';
import { Sheet } from '@/components/ui/sheet';
import { apiUrl } from '@/lib/client/api';
import { fetchFile, saveBlob, saveFrom } from '@/lib/client/save-file';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { banks } from '@/lib/domain/application/choices';
import { documentLabels } from '@/lib/domain/application/labels';
import { bankPackName, fitsInPack, idCopyMark, packTooLarge } from '@/lib/domain/bank-pack';

const BANKS = banks.filter((bank) => bank !== 'Others').map((bank) => ({ value: bank, label: bank }));

const idOf = ({ url }: { url: string }) => url.slice(url.lastIndexOf('/') + 1);
const choiceOf = (file: { url: string }) => `files.${idOf(file)}`;
const passwordOf = (file: { url: string }) => `passwords.${idOf(file)}`;

async function savePack(id: number, order: { files: string; bank: string }, passwords: Record<string, string>) {
  const params = { id };
  if (Object.keys(passwords).length === 0) {
    return saveFrom(apiUrl('GET /loans/{id}/bank-pack', { params, query: order }), bankPackName(id));
  }
  const body = JSON.stringify({ ...order, passwords });
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
  saveBlob(await fetchFile(apiUrl('POST /loans/{id}/bank-pack', { params }), request), bankPackName(id));
}

export function BankPackSheet({ record, onClose }: { record: CaseDetail; onClose: () => void }) {
  const files = groupByType(record.files).flatMap((group) => group.files);
  const chosenIn = (entries: Entries) => files.filter((file) => entries[choiceOf(file)]);

  const form = useForm({
    initial: {
      bank: '',
      ...Object.fromEntries(files.map((file) => [choiceOf(file), file.turned_down ? '' : 'on'])),
      ...Object.fromEntries(files.filter((file) => file.locked).map((file) => [passwordOf(file), ''])),
    } as Entries,
    async submit(entries) {
      const chosen = chosenIn(entries);
      if (!fitsInPack(chosen)) throw new Error(packTooLarge);
      const passwords = chosen.map((file) => [idOf(file), entries[passwordOf(file)]]).filter(([, typed]) => typed);
      const order = { files: chosen.map(idOf).join() || 'none', bank: entries.bank ?? '' };
      await savePack(record.id, order, Object.fromEntries(passwords));
      return 'The pack is downloading. Its second page lists what is in it.';
    },
    onDone: onClose,
  });
  const chosen = chosenIn(form.entries);
  const locked = chosen.filter((file) => file.locked);

  // Not a `FormSheet`: a download changes nothing, and may take too long to wait for.
  return (
    <Sheet title="Bank pack" onClose={onClose}>
      <Form form={form} submitLabel="Download pack" autoComplete="off">
        <p className="text-muted text-sm">One PDF of the applicant's profile and these documents.</p>
        {files.length > 0 && (
          <fieldset aria-label="Documents" className={`${rowListClass} min-w-0`}>
            {files.map(({ url, name, type, kind, turned_down }) => (
              <ChoiceRow
                key={url}
                type="checkbox"
                checked={chosen.some((file) => file.url === url)}
                onChange={({ target }) => form.set({ [choiceOf({ url })]: target.checked ? 'on' : '' })}
              >
                <span className="block font-medium">{name}</span>
                <span className="block text-muted text-sm">
                  {documentLabels[type]}
                  {turned_down && ' · Turned down'}
                  {kind === 'word' && ' · A Word file is only named as left out'}
                </span>
              </ChoiceRow>
            ))}
          </fieldset>
        )}
        {locked.map((file) => (
          <PasswordField
            key={file.url}
            {...form.field(passwordOf(file))}
            label={`Password of ${file.name}`}
            hint="It is not stored. Without it, the file is left out."
            autoComplete="off"
          />
        ))}
        <SelectField
          {...form.field('bank')}
          label="Mark ID copies"
          note="(optional)"
          hint={`Writes "${idCopyMark('this bank')}" across them.`}
          placeholder="No mark"
          options={BANKS}
        />
      </Form>
    </Sheet>
  );
}
