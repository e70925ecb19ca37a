import {
  ChevronLeft,
  ChevronRight,
  Download as DownloadIcon,
  ExternalLink,
  RotateCw,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { useState } from 'react';
import { Download } from '@/components/forms/download';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import type { CaseFile } from '@/lib/client/upload-queue';
import { documentLabels } from '@/lib/domain/application/labels';
import { downloadOf, Notice, SaveInstead } from './notice';
import { PageView } from './page-view';
import { PasswordForm } from './password-form';
import { PlacePicker } from './place-picker';
import { useKeys } from './use-keys';
import { type PageTurner, savedTurn } from './use-page-turner';
import { usePlace } from './use-place';
import { useZoom } from './use-zoom';
import type { Viewer } from './viewer-context';

interface ViewerSheetProps extends Pick<Viewer, 'draws'> {
  files: CaseFile[];
  first: CaseFile;
  turner?: PageTurner;
  reload: () => unknown;
  onClose: () => void;
}

const PAN_PIXELS = 80;

function Original({ file }: { file: CaseFile }) {
  return (
    <div className="flex">
      {file.kind !== 'word' && (
        <a
          href={file.url}
          target="_blank"
          rel="noreferrer"
          aria-label="Open the original"
          className={buttonClass('icon')}
        >
          <ExternalLink size={22} />
        </a>
      )}
      <Download
        {...downloadOf(file)}
        variant="icon"
        aria-label="Save this document"
        icon={<DownloadIcon size={22} />}
      />
    </div>
  );
}

export function ViewerSheet({ files, first, draws, turner, reload, onClose }: ViewerSheetProps) {
  const place = usePlace(files, first);
  const { file, page, pageCount, isRemoved } = place;
  const here = `${file.url} ${page}`;
  const { zoom, zoomBy, pan, frameProps } = useZoom(file.url, page, step);
  /** Null for a PDF that turned out to be locked. */
  const [passwords, setPasswords] = useState<Record<string, string | null>>({});
  const [settled, setSettled] = useState<{ at: string; isDrawn: boolean }>();

  const password = passwords[file.url];
  const setPassword = (typed: string | null) => setPasswords((known) => ({ ...known, [file.url]: typed }));
  const isLocked = password === null || (file.locked && password === undefined);
  const hasPages = !isRemoved && draws(file) && !isLocked;
  const isSettled = settled?.at === here;

  function step(offset: 1 | -1) {
    // Going on before the pages are counted would skip all but the first unseen.
    const isCounting = hasPages && file.kind === 'pdf' && pageCount === undefined && !isSettled;
    if (offset === -1 || !isCounting) place.step(offset);
  }

  const turn = turner && hasPages && isSettled && settled.isDrawn ? () => turner.turnClockwise(file, page) : undefined;
  useKeys({
    ArrowLeft: () => (zoom === 1 ? step(-1) : pan(-PAN_PIXELS, 0)),
    ArrowRight: () => (zoom === 1 ? step(1) : pan(PAN_PIXELS, 0)),
    ArrowUp: () => pan(0, -PAN_PIXELS),
    ArrowDown: () => pan(0, PAN_PIXELS),
    PageUp: () => step(-1),
    PageDown: () => step(1),
    '+': () => zoomBy(1),
    '=': () => zoomBy(1),
    '-': () => zoomBy(-1),
    r: turn,
  });

  function content() {
    if (isRemoved) return <Notice>This document is no longer on the case.</Notice>;
    if (!draws(file)) {
      return (
        <Notice>
          {file.kind === 'word' ? 'A Word file' : 'This file'} cannot be shown here.
          <SaveInstead file={file} />
        </Notice>
      );
    }
    if (isLocked) return <PasswordForm key={file.url} file={file} onOpened={setPassword} />;
    const nearby = [page - 1, page, page + 1].filter((number) => number >= 1 && number <= (pageCount ?? page));
    return nearby.map((number) => (
      <PageView
        key={`${file.url} ${number}`}
        {...{ file, password, zoom }}
        page={number}
        isShown={number === page}
        fetchesAhead={isSettled && number > page}
        turn={(turner?.turnOf ?? savedTurn)(file, number)}
        onGone={reload}
        onLocked={() => setPassword(null)}
        onSettled={(count) => {
          setSettled({ at: here, isDrawn: count !== undefined });
          if (count !== undefined) place.setPageCount(count);
        }}
      />
    ));
  }

  return (
    <Sheet
      fullScreen
      wide
      title={documentLabels[file.type]}
      action={!isRemoved && <Original file={file} />}
      onClose={onClose}
    >
      {file.turned_down && (
        <div className="px-4">
          <Banner tone="amber">Turned down: the applicant was asked for another.</Banner>
        </div>
      )}
      <section
        {...frameProps}
        aria-label="Shown page"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be in reach of a keyboard.
        tabIndex={0}
        className="flex min-h-0 flex-1 touch-pan-x touch-pan-y overflow-auto overscroll-contain bg-black -outline-offset-2"
      >
        {content()}
      </section>
      <div className="mx-auto flex w-full max-w-4xl flex-wrap gap-x-6 gap-y-2 px-4">
        <PlacePicker files={files} place={place} />
        <div className="flex flex-1 basis-60 justify-between">
          <Button variant="icon" aria-label="Previous" onClick={() => step(-1)}>
            <ChevronLeft />
          </Button>
          <Button variant="icon" aria-label="Zoom out" onClick={() => zoomBy(-1)}>
            <ZoomOut />
          </Button>
          {turner && (
            <Button
              variant="icon"
              aria-label="Turn clockwise"
              aria-disabled={!turn}
              onClick={turn}
              className="aria-disabled:opacity-40"
            >
              <RotateCw />
            </Button>
          )}
          <Button variant="icon" aria-label="Zoom in" onClick={() => zoomBy(1)}>
            <ZoomIn />
          </Button>
          <Button variant="icon" aria-label="Next" onClick={() => step(1)}>
            <ChevronRight />
          </Button>
        </div>
      </div>
    </Sheet>
  );
}
