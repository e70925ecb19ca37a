import { ChevronLeft, ChevronRight, Download, ZoomIn, ZoomOut } from 'lucide-react';
import { useState } from 'react';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import type { CaseFile } from '@/lib/client/upload-queue';
import { documentLabels } from '@/lib/domain/application/labels';
import { useZoom } from './use-zoom';

const ZOOM_STEP = 1.6;

interface PhotoViewerProps {
  photos: CaseFile[];
  shown: CaseFile;
  onShow: (photo: CaseFile) => void;
  onClose: () => void;
}

export function PhotoViewer({ photos, shown, onShow, onClose }: PhotoViewerProps) {
  const { zoom, zoomTo, frameProps } = useZoom();
  const index = photos.findIndex(({ url }) => url === shown.url);

  function move(offset: 1 | -1) {
    zoomTo(1);
    onShow(photos.at((index + offset) % photos.length) ?? shown);
  }

  const save = (
    <a href={`${shown.url}?download=1`} download aria-label="Save this photo" className={buttonClass('icon')}>
      <Download size={22} />
    </a>
  );
  return (
    <Sheet fullScreen title={documentLabels[shown.type]} action={save} onClose={onClose}>
      <section
        {...frameProps}
        aria-label="Photo"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan a zoomed photo.
        tabIndex={0}
        className="-mx-4 min-h-0 flex-1 touch-pan-x touch-pan-y overflow-auto overscroll-contain bg-black -outline-offset-2 [scrollbar-width:none]"
      >
        <div className="relative" style={{ width: `${zoom * 100}%`, height: `${zoom * 100}%` }}>
          <Photo key={shown.url} photo={shown} zoomed={zoom > 1} />
        </div>
      </section>
      <p aria-live="polite" className="truncate text-center text-muted text-sm">
        {index + 1} of {photos.length} · {shown.name}
      </p>
      <div className="flex justify-between">
        <Button variant="icon" aria-label="Previous photo" onClick={() => move(-1)}>
          <ChevronLeft />
        </Button>
        <Button variant="icon" aria-label="Zoom out" onClick={() => zoomTo(zoom / ZOOM_STEP)}>
          <ZoomOut />
        </Button>
        <Button variant="icon" aria-label="Zoom in" onClick={() => zoomTo(zoom * ZOOM_STEP)}>
          <ZoomIn />
        </Button>
        <Button variant="icon" aria-label="Next photo" onClick={() => move(1)}>
          <ChevronRight />
        </Button>
      </div>
    </Sheet>
  );
}

/** A copy that fits the screen, and the original from the first zoom on. */
function Photo({ photo, zoomed }: { photo: CaseFile; zoomed: boolean }) {
  const [original, setOriginal] = useState(false);
  const [broken, setBroken] = useState(false);
  if (zoomed && !original) setOriginal(true);
  if (broken) {
    return (
      <div className="flex flex-col gap-3 p-4">
        <Banner tone="red">This photo could not be loaded</Banner>
        <Button variant="secondary" onClick={() => setBroken(false)}>
          Try again
        </Button>
      </div>
    );
  }
  return (
    <img
      src={original ? photo.url : `${photo.url}?size=screen`}
      alt={photo.name}
      draggable={false}
      onError={() => setBroken(true)}
      className="absolute size-full object-contain"
    />
  );
}
