import Link from 'next/link';
import { useAction } from '@/components/forms/use-action';
import { useClock } from '@/components/shell/use-clock';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { api } from '@/lib/client/api';
import { sourceLabels } from '@/lib/domain/applicant/prospects';
import { formatInstant } from '@/lib/domain/business-time';
import { formatDate } from '@/lib/domain/calendar';
import { casePath } from '@/lib/domain/routes';
import type { ProspectProps } from './prospect-screen';

export function ProspectFacts({ prospect, reload }: ProspectProps) {
  const { id, version, state, callback_on, note, lost_reason, source, lead_name, created_at, link_sent_at } = prospect;
  const { timeZone } = useClock();
  const { busy, run } = useAction({ reload });
  const finish = () =>
    api('PATCH /prospects/{id}', { params: { id }, body: { callback_on: null, version } }).then(() => 'Callback done');
  return (
    <div className={`${cardClass} whitespace-pre-line p-4`}>
      <Facts>
        {lost_reason && <Fact label="Lost because">{lost_reason}</Fact>}
        {callback_on && state === 'open' && (
          <Fact label="Call back on">
            <span className="flex flex-wrap items-center justify-between">
              {formatDate(callback_on)}
              <Button
                variant="quiet"
                aria-label="Callback done"
                busy={busy}
                onClick={() => run(finish)}
                className="-my-3 -mr-2 min-w-touch text-sm"
              >
                Done
              </Button>
            </span>
          </Fact>
        )}
        {note && <Fact label="Note">{note}</Fact>}
        {source && <Fact label="Source">{sourceLabels[source]}</Fact>}
        <Fact label="Lead" verbatim>
          {lead_name}
        </Fact>
        <Fact label="Saved">{formatInstant(created_at, timeZone)}</Fact>
        {link_sent_at && <Fact label="Link sent">{formatInstant(link_sent_at, timeZone)}</Fact>}
      </Facts>
    </div>
  );
}

/** It may be they, or someone else who shares their phone or was given their link. */
export function PossibleCases({ prospect: { id, version, possible_cases }, reload }: ProspectProps) {
  const { busy, run } = useAction({ reload });
  const join = (case_id: number) =>
    api('POST /prospects/{id}/case', { params: { id }, body: { case_id, version } }).then(
      () => `Joined to case #${case_id}`,
    );
  return possible_cases.map((found) => (
    <Banner key={found.id} tone="blue">
      <Link href={casePath('my-cases', found.id)} prefetch={false} translate="no" className="underline">
        {found.customer_name}, #{found.id}
      </Link>
      , has since applied {found.by === 'phone' ? 'with this phone' : 'through this link, with another phone'}.
      <Button variant="secondary" busy={busy} onClick={() => run(() => join(found.id))} className="mt-2 w-full">
        It is the same person
      </Button>
    </Banner>
  ));
}
