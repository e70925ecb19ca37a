import { Share2 } from 'lucide-react';
import { useState } from 'react';
import { BankField } from '@/components/cases/banks/bank-fields';
import { inTypeOrder } from '@/components/cases/documents/documents-summary';
import { untilTurnsAreSaved } from '@/components/cases/documents/viewer/use-page-turner';
import type { CaseProps } from '@/components/cases/use-case';
import type { Entries } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { required } from '@/components/forms/rules';
import { toastFailure } from '@/components/forms/save';
import { useDelivery, type Way } from '@/components/forms/use-delivery';
import { useForm } from '@/components/forms/use-form';
import { useReadOnOpen } from '@/components/forms/use-read-on-open';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { ChoiceRow } from '@/components/ui/choice-row';
import { OPTIONAL } from '@/components/ui/field';
import { FileName } from '@/components/ui/file-name';
import { rowListClass } from '@/components/ui/infinite-list';
import { PasswordField } from '@/components/ui/password-field';
import { Sheet } from '@/components/ui/sheet';
import { toast } from '@/components/ui/toast';
import { useClosing } from '@/components/ui/use-closing';
import { apiUrl, fieldErrorsOf, posting } from '@/lib/client/api';
import { fetchNamedFile } from '@/lib/client/fetch-file';
import { timings } from '@/lib/client/timings';
import type { CaseFile } from '@/lib/client/upload-queue';
import { documentLabels } from '@/lib/domain/application/labels';
import { bankPackName, fitsInPack, idCopyMark, omissions, packTooLarge, tookTooLong } from '@/lib/domain/bank-pack';
import { documentIdOf } from '@/lib/domain/documents';
import { idsOf, type PackChoices, usePackCheck } from './use-pack-check';

const choiceOf = (file: CaseFile) => `files.${documentIdOf(file)}`;
const passwordOf = (file: CaseFile) => `passwords.${documentIdOf(file)}`;

/** The agreement is between the firm and its client, and names the fee. */
const isForBank = (file: CaseFile) => !file.turned_down && file.type !== 'agreement';

function choicesIn(entries: Entries, chosen: CaseFile[]): PackChoices {
  const passwords = chosen.map((file) => [documentIdOf(file), entries[passwordOf(file)]]).filter(([, typed]) => typed);
  return { bank: entries.bank ?? '', passwords: Object.fromEntries(passwords) };
}

async function fetchPack(id: number, chosen: CaseFile[], choices: PackChoices, signal: AbortSignal) {
  await untilTurnsAreSaved();
  const turned_down = chosen.filter((file) => file.turned_down).map(documentIdOf);
  const request = { ...posting({ ...choices, files: idsOf(chosen), turned_down }), patience: timings.packWait, signal };
  return fetchNamedFile(apiUrl('POST /loans/{id}/bank-pack', { params: { id } }), bankPackName(id), request);
}

export function BankPackSheet({ record, reload, onClose }: CaseProps & { onClose: () => void }) {
  useReadOnOpen(reload);
  const files = inTypeOrder(record.files);
  const chosenIn = (entries: Entries) => files.filter((file) => entries[choiceOf(file)]);
  const closing = useClosing();
  const { isChecking, check, obstacleTo } = usePackCheck(record.id, files.filter(isForBank), closing);
  const [isUnlisted, setIsUnlisted] = useState(false);
  // Not the form's `busy`, which ends only after a refused field has been given the focus.
  const [isMaking, setIsMaking] = useState(false);
  const [way, setWay] = useState<Way>('download');
  const { deliver, offersShare, prompt } = useDelivery(bankPackName(record.id));

  async function makePack(chosen: CaseFile[], choices: PackChoices) {
    if (!fitsInPack(chosen)) throw new Error(packTooLarge);
    const foundFor = await check(chosen, choices);
    for (const file of chosen) {
      const obstacle = foundFor(file);
      if (obstacle === 'slow') throw new Error(tookTooLong(file.name));
      if (obstacle && obstacle !== obstacleTo(file, choices)) {
        throw new Error(`${file.name} would be left out: ${omissions[obstacle]}. Download again to go without it.`);
      }
    }
    return fetchPack(record.id, chosen, choices, closing);
  }

  const form = useForm({
    initial: {
      bank: '',
      ...Object.fromEntries(files.map((file) => [choiceOf(file), isForBank(file) ? 'on' : ''])),
      ...Object.fromEntries(files.map((file) => [passwordOf(file), ''])),
    } as Entries,
    rules: () => ({ bank: isUnlisted && required('Please enter the name of the lender') }),
    async submit(entries) {
      const chosen = chosenIn(entries);
      setIsMaking(true);
      const pack = await makePack(chosen, choicesIn(entries, chosen)).finally(() => setIsMaking(false));
      const outcome = await deliver(pack, way);
      if (outcome === 'cancelled') return;
      toast.success(`The pack is ${outcome}. It lists what is in it after the profile.`);
      onClose();
    },
    onFailure(error) {
      if (closing.aborted) return;
      // A colleague may have removed a document, or turned one down.
      void reload();
      if (Object.keys(fieldErrorsOf(error)).every((name) => name === 'files')) toastFailure(error);
    },
  });
  const chosen = chosenIn(form.entries);
  const choices = choicesIn(form.entries, chosen);
  const locked = chosen.filter((file) => obstacleTo(file, { ...choices, passwords: {} }) === 'locked');
  const leftOut = chosen.flatMap((file) => {
    const obstacle = obstacleTo(file, choices);
    return obstacle && obstacle !== 'slow' ? [{ ...file, reason: omissions[obstacle] }] : [];
  });

  const submits = (by: Way) =>
    ({
      type: 'submit',
      busy: form.busy && way === by,
      onClick: () => form.busy || setWay(by),
      className: 'grow',
    }) as const;

  // Not a `FormSheet`: a download changes nothing, and closing calls it off.
  return (
    <Sheet title="Bank pack" onClose={onClose}>
      <Form form={form} autoComplete="off">
        <p className="text-muted text-sm">One PDF of the applicant's profile and these documents.</p>
        <fieldset disabled={isMaking} className="flex min-w-0 flex-col gap-4">
          {files.length > 0 && (
            <fieldset aria-label="Documents" className={`${rowListClass} min-w-0`}>
              {files.map((file) => (
                <ChoiceRow
                  key={file.url}
                  type="checkbox"
                  checked={chosen.includes(file)}
                  onChange={({ target }) => form.set({ [choiceOf(file)]: target.checked ? 'on' : '' })}
                >
                  <span className="block font-medium">
                    <FileName name={file.name} />
                  </span>
                  <span className="block text-muted text-sm">
                    {documentLabels[file.type]}
                    {file.turned_down && ' · Turned down'}
                    {leftOut.some(({ url }) => url === file.url) && <span className="text-amber"> · Left out</span>}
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
          <BankField
            {...form.field('bank')}
            label="Mark ID copies"
            note={OPTIONAL}
            hint={`Writes "${idCopyMark(choices.bank.trim() || 'this bank')}" across them.`}
            placeholder="No mark"
            onUnlisted={setIsUnlisted}
          />
        </fieldset>
        <div role="status" className="flex flex-col gap-2 empty:hidden">
          {leftOut.length > 0 && (
            <Banner tone="amber">
              The pack will name these as left out:
              <ul className="list-disc pl-4 font-normal">
                {leftOut.map(({ url, name, reason }) => (
                  <li key={url}>
                    <FileName name={name} />: {reason}
                  </li>
                ))}
              </ul>
            </Banner>
          )}
          {!fitsInPack(chosen) && <Banner tone="amber">{packTooLarge}</Banner>}
          {isChecking && <span className="text-muted text-sm">Checking the documents…</span>}
        </div>
        <div className="flex flex-wrap gap-2">
          <Button {...submits('download')}>Download pack</Button>
          {offersShare && (
            <Button {...submits('share')} variant="secondary">
              <Share2 size={20} />
              Share
            </Button>
          )}
        </div>
      </Form>
      {prompt}
    </Sheet>
  );
}
