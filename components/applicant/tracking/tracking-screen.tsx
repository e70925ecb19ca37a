'use client';

import { useCallback, useEffect, useState } from 'react';
import { Banner } from '@/components/ui/banner';
import { Card } from '@/components/ui/card';
import { Sentence } from '@/components/ui/sentence';
import { api } from '@/lib/client/api';
import type { DocumentRequest, Tracking } from '@/lib/contract/endpoints/applicant/tracking';
import { isApiError } from '@/lib/contract/errors';
import { isFulfilled, needBeside } from '@/lib/domain/applicant/requests';
import { useApplicantTexts } from '../frame/applicant-page';
import { CallUs } from '../frame/call-us';
import { DeadLink } from '../frame/link-problem';
import { Papers } from '../papers/papers';
import { RequestCard } from './request-card';
import { StageList } from './stage-list';

interface TrackingScreenProps {
  token: string;
  initial: Tracking;
  businessPhone: string | null;
}

/** One card for each type of document that this page has shown, in its place and with its latest request. */
function withLatest(cards: DocumentRequest[], requests: DocumentRequest[]): DocumentRequest[] {
  return [...new Map([...cards, ...requests].map((request) => [request.type, request])).values()];
}

/** Null once the link has stopped working. Without a connection, the last answer stays. */
function useTracking(token: string, initial: Tracking) {
  const [tracking, setTracking] = useState<Tracking | null>(initial);
  const [cards, setCards] = useState(initial.requests);
  const refresh = useCallback(() => {
    api('GET /tracking/{token}', { params: { token } }).then(
      ({ data }) => {
        setTracking(data);
        setCards((shown) => withLatest(shown, data.requests));
      },
      (error) => isApiError(error, 'not_found') && setTracking(null),
    );
  }, [token]);

  // The tab may have been open since last week.
  useEffect(() => {
    const onReturn = () => document.hidden || refresh();
    document.addEventListener('visibilitychange', onReturn);
    return () => document.removeEventListener('visibilitychange', onReturn);
  }, [refresh]);
  return { tracking, cards, refresh };
}

export function TrackingScreen({ token, initial, businessPhone }: TrackingScreenProps) {
  const { tracking: words, introductions, papers } = useApplicantTexts();
  const { tracking, cards, refresh } = useTracking(token, initial);
  if (!tracking) return <DeadLink />;

  const { id, stage, requests } = tracking;
  const isAsked = !requests.every(isFulfilled);
  const notices = [tracking.agreement, tracking.bill].filter(
    (state) => state === 'to_sign' || state === 'due' || state === 'checking',
  );
  const usualNeed = needBeside(requests, tracking.need);
  const isOutdone =
    usualNeed === 'agreement' ? notices.includes('to_sign') : usualNeed === 'nothing' && notices.length > 0;
  const need = isOutdone ? undefined : usualNeed;
  const isOver = stage === 'closed' || stage === 'paid';

  return (
    <>
      <div className="rounded-card bg-hero p-4 text-on-hero">
        <p className="text-sm">
          <Sentence template={words.case} value={id} />
        </p>
        <h1 className="my-1 font-bold text-2xl tracking-tight">{words.stages[stage]}</h1>
        <p className="text-sm">{words.explanations[stage]}</p>
      </div>
      <div aria-live="polite" className="flex flex-col gap-3 empty:hidden">
        {isAsked && (
          <Banner tone="amber">
            {words.pleaseSend} {introductions.documents}
          </Banner>
        )}
        {notices.map((notice) => (
          <Banner key={notice} tone={notice === 'checking' ? 'blue' : 'amber'}>
            {papers.notices[notice]}
          </Banner>
        ))}
        {need && need !== 'nothing' && <Banner tone="amber">{words.needs[need]}</Banner>}
        {need === 'nothing' && !isOver && <Banner tone="green">{words.needs.nothing}</Banner>}
      </div>
      {cards.map((request) => (
        <RequestCard
          key={request.type}
          token={token}
          request={request}
          hasEnded={!requests.includes(request)}
          onChange={refresh}
        />
      ))}
      {(tracking.agreement || tracking.bill) && <Papers token={token} tracking={tracking} onChange={refresh} />}
      {stage !== 'closed' && (
        <Card title={words.progress}>
          <StageList current={stage} />
        </Card>
      )}
      <CallUs phone={businessPhone} />
      <p className="mt-auto text-center text-muted text-sm">{words.keepPrivate}</p>
    </>
  );
}
