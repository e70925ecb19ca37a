import Link from 'next/link';
import { useAction } from '@/components/forms/use-action';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { Figure, Figures } from '@/components/ui/facts';
import { api } from '@/lib/client/api';
import type { ImportReview } from '@/lib/contract/endpoints/admin/import';
import { formatRinggit } from '@/lib/domain/money';
import { SkippedDownload } from './actions';
import { PreviewRows } from './preview-rows';
import { importPath, type StepProps } from './steps';
import { counted, describeAdded } from './wording';

const GROUPS = [
  ['skipped', 'Skipped'],
  ['remarked', 'Taken with a remark'],
  ['known', 'Already there'],
  ['prospects', 'New prospects'],
  ['cases', 'New cases'],
] as const;

const namesOf = (values: ImportReview['unknown']) => [...new Set(values.map(({ text }) => text))].join(', ');

function warningsAbout({ sheets, unknown }: ImportReview): string[] {
  const meanings = sheets.filter(({ is_read }) => is_read).map(({ columns }) => columns.map(({ means }) => means));
  const hasNoDebts = meanings.some((ofSheet) => ofSheet.includes('fee_collected') && !ofSheet.includes('agreed_fee'));
  const awaited = namesOf(unknown.filter(({ is_invited }) => is_invited));
  return [
    hasNoDebts && 'The fees count as paid, and none as owed, because no column is read as Agreed fee.',
    awaited && `Invited, and not joined yet: ${awaited}. Import once they have, or they will not get their cases.`,
  ].flatMap((warning) => warning || []);
}

export function PreviewStep({ book, review, reload }: StepProps) {
  const { totals, preview, unknown } = review;
  const { id, version, added, skipped } = book;
  const { busy, run } = useAction({ reload });
  const confirm = () => api('POST /imports/{id}/confirm', { params: { id }, query: { version } });
  const readAgain = () => api('PATCH /imports/{id}', { params: { id }, body: { version } });
  const arrived = namesOf(unknown.filter(({ is_known_now }) => is_known_now));
  const opened = GROUPS.map(([name]) => name)
    .filter((name) => preview[name].count > 0)
    .pop();
  return (
    <>
      <div>
        <h2 className="font-bold text-lg">Preview</h2>
        <p className="text-muted text-sm">Nothing has been added yet. Compare these with your own book.</p>
      </div>
      <div className={`${cardClass} p-4`}>
        <Figures>
          <Figure label="Approved loans">{formatRinggit(totals.approved)}</Figure>
          <Figure label="Fees collected">{formatRinggit(totals.collected)}</Figure>
          <Figure label="Fees still owed" strong>
            {formatRinggit(totals.owed)}
          </Figure>
        </Figures>
      </div>
      {GROUPS.map(([name, title]) => (
        <PreviewRows key={name} title={title} group={preview[name]} isOpen={name === opened} />
      ))}
      {skipped > 0 && (
        <Banner tone="amber">{`${counted(skipped, 'row')} will be skipped. You can mend and import what is skipped later.`}</Banner>
      )}
      {warningsAbout(review).map((warning) => (
        <Banner key={warning} tone="amber">
          {warning}
        </Banner>
      ))}
      {arrived ? (
        <>
          <Banner tone="blue">{`New in the portal since the file was read: ${arrived}.`}</Banner>
          <Button busy={busy} onClick={() => run(readAgain)}>
            Read the file again
          </Button>
        </>
      ) : added.cases + added.prospects > 0 ? (
        <Button busy={busy} onClick={() => run(confirm)}>{`Import ${describeAdded(added)}`}</Button>
      ) : (
        <Banner tone="blue">The file has nothing new to import.</Banner>
      )}
      <SkippedDownload book={book} />
      <Link href={importPath(id, 'columns')} prefetch={false} className={buttonClass('secondary')}>
        Change the columns
      </Link>
      {unknown.length > 0 && (
        <Link href={importPath(id, 'matches')} prefetch={false} className={buttonClass('secondary')}>
          Change the matches
        </Link>
      )}
    </>
  );
}
