import { useState } from 'react';
import { groupByType } from '@/components/cases/documents/documents-summary';
import { useForm } from '@/components/forms/use-form';
import { Button } from '@/components/ui/button';
import { ChoiceRow } from '@/components/ui/choice-row';
import { rowListClass } from '@/components/ui/infinite-list';
import { PasswordField } from '@/components/ui/password-field';
import { SelectField } from '@/components/ui/select-field';
import { Sheet } from '@/components/ui/sheet';
import { toast } from '@/components/ui/toast';
import { apiUrl } from '@/lib/client/api';
import { fetchFile, saveBlob, saveFrom } from '@/lib/client/save-file';
import type { CaseDetail } from '@/lib/contract/endpoints/cases';
import { banks } from '@/lib/domain/application/choices';
import { documentLabels } from '@/lib/domain/application/labels';
import { bankPackName, fitsInPack, idCopyMark, packTooLarge } from '@/lib/domain/bank-pack';

const BANKS = banks.filter((bank) => bank !== 'Others').map((bank) => ({ value: bank, label: bank }));

const idOf = ({ url }: { url: string }) => url.slice(url.lastIndexOf('/') + 1);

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
  const [leftOut, setLeftOut] = useState(files.flatMap((file) => (file.turned_down ? file.url : [])));
  const chosen = files.filter((file) => !leftOut.includes(file.url));
  const locked = chosen.filter((file) => file.locked);
  const toggle = (url: string) =>
    setLeftOut(leftOut.includes(url) ? leftOut.filter((other) => other !== url) : [...leftOut, url]);

  const form = useForm({
    names: ['bank', ...locked.map((file) => `passwords.${idOf(file)}`)],
    async submit(entries) {
      if (!fitsInPack(chosen)) throw new Error(packTooLarge);
      const typed = locked
        .map(idOf)
        .flatMap((id) => (entries[`passwords.${id}`] ? [[id, entries[`passwords.${id}`]]] : []));
      const order = { files: chosen.map(idOf).join() || 'none', bank: entries.bank ?? '' };
      await savePack(record.id, order, Object.fromEntries(typed));
      toast.success('The pack is downloading. Its second page lists what is in it.');
      onClose();
    },
  });

  return (
    <Sheet title="Bank pack" onClose={onClose}>
      <form {...form.props}>
        <p className="text-muted text-sm">One PDF of the applicant's profile and these documents.</p>
        {files.length > 0 && (
          <fieldset aria-label="Documents" className={`${rowListClass} min-w-0`}>
            {files.map(({ url, name, type, kind, turned_down }) => (
              <ChoiceRow key={url} type="checkbox" checked={!leftOut.includes(url)} onChange={() => toggle(url)}>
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
            {...form.field(`passwords.${idOf(file)}`)}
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
        <Button type="submit" busy={form.busy}>
          Download pack
        </Button>
      </form>
    </Sheet>
  );
}
