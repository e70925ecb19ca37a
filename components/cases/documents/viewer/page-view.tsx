import { useEffect, useEffectEvent, useState } from 'react';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Spinner } from '@/components/ui/spinner';
import { isLongPicture, type PageTurn } from '@/lib/domain/documents';
import type { PageOrder } from './fetch-page';
import { FittedPicture } from './fitted-picture';
import { Notice, SaveInstead } from './notice';
import { usePagePicture } from './use-page-picture';

const GONE = 'This does not open. It may have been removed, or your login may have ended.';

interface PageViewProps extends Omit<PageOrder, 'size'> {
  /** A page beside the shown one is only fetched, so that it is there when its turn comes. */
  isShown: boolean;
  fetchesAhead: boolean;
  turn: PageTurn;
  zoom: number;
  /** With no count, the page has failed. */
  onSettled: (pageCount?: number) => void;
  onLocked: () => void;
  onGone: () => void;
}

export function PageView({ isShown, fetchesAhead, turn, zoom, onSettled, onLocked, onGone, ...order }: PageViewProps) {
  const { picture, failure, retry } = usePagePicture({ ...order, size: 'screen' }, isShown || fetchesAhead);
  const needsDetail = isShown && picture !== undefined && (zoom > 1 || isLongPicture(picture));
  const detail = usePagePicture({ ...order, size: 'zoom' }, needsDetail);

  // One that failed unseen gets another try before anybody is told.
  const [wasShown, setWasShown] = useState(isShown);
  if (isShown !== wasShown) {
    setWasShown(isShown);
    if (isShown && failure) retry();
    if (isShown && detail.failure) detail.retry();
  }

  const report = useEffectEvent(() => {
    if (failure?.code === 'not_found') onGone();
    if (failure?.details.problem === 'locked') onLocked();
    else onSettled(picture?.pageCount);
  });
  const isSettled = isShown && Boolean(picture ?? failure);
  useEffect(() => {
    if (isSettled) report();
  }, [isSettled]);

  if (!isShown) return null;
  if (picture) {
    const { name, kind } = order.file;
    const alt = kind === 'pdf' ? `Page ${order.page} of ${name}` : name;
    return <FittedPicture picture={detail.picture ?? picture} {...{ alt, turn, zoom }} />;
  }
  if (!failure) {
    return (
      <p role="status" aria-label="Loading" className="m-auto text-white">
        <Spinner />
      </p>
    );
  }
  const isFinal = failure.code === 'invalid';
  return (
    <Notice>
      <Banner tone="red">{failure.code === 'not_found' ? GONE : failure.message}</Banner>
      {isFinal ? <SaveInstead file={order.file} /> : <Button onClick={retry}>Try again</Button>}
    </Notice>
  );
}
