import { FileText, Lock } from 'lucide-react';
import { use, useState } from 'react';
import { FileName } from '@/components/ui/file-name';
import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';
import { useApplicationTexts } from '../application/texts-context';
import { ViewerContext } from './viewer/viewer-context';

export const tileGridClass = 'grid grid-cols-[repeat(auto-fill,minmax(min(100%,5.75rem),1fr))] gap-2';

const tileClass = 'h-full min-h-[6rem] w-full rounded-control border border-line bg-sunken';
const tapClass = 'block size-full rounded-control text-left active:opacity-70';

/** A thumbnail. A file that has none, or whose thumbnail does not load, gets its name. */
function FileTile({ file, hasThumbnail }: { file: StoredFile; hasThumbnail: boolean }) {
  const texts = useApplicationTexts();
  const [broken, setBroken] = useState<string>();
  // The turn is in the address so that the tile follows it.
  const thumbnail = `${file.url}?size=thumb${file.turns?.[1] ? `&turn=${file.turns[1]}` : ''}`;
  const turnedDown = file.turned_down && (
    <span className="relative block rounded-lg bg-red-soft p-1 text-center font-semibold text-red text-xs">
      {texts.upload.turnedDown}
    </span>
  );
  const name = (
    <span className="line-clamp-2 font-medium">
      <FileName name={file.name} />
    </span>
  );
  if (hasThumbnail && broken !== thumbnail) {
    const isPhoto = file.kind === 'image';
    return (
      <span className={`${tileClass} relative flex flex-col overflow-hidden`}>
        <img
          src={thumbnail}
          alt={isPhoto ? file.name : ''}
          loading="lazy"
          onError={() => setBroken(thumbnail)}
          className={`absolute size-full object-cover ${isPhoto ? '' : 'object-top'}`}
        />
        {turnedDown}
        {!isPhoto && <span className="relative mt-auto border-line border-t bg-sunken px-2 py-1 text-xs">{name}</span>}
      </span>
    );
  }
  return (
    <span className={`${tileClass} flex flex-col justify-between gap-2 p-2 text-xs`}>
      {file.locked ? <Lock size={22} className="text-amber" /> : <FileText size={22} className="text-brand" />}
      <span>
        {name}
        {file.locked && <span className="font-medium text-amber">{texts.upload.locked}</span>}
        {turnedDown}
      </span>
    </span>
  );
}

/** Opens the viewer where there is one, and otherwise a tab of its own, so that the form behind it stays as it is. */
export function FileLink({ file }: { file: StoredFile }) {
  const viewer = use(ViewerContext);
  // A Word file can only be saved, which the viewer offers.
  if (viewer && (viewer.draws(file) || file.kind === 'word')) {
    return (
      <button type="button" aria-haspopup="dialog" onClick={() => viewer.open(file)} className={tapClass}>
        <FileTile file={file} hasThumbnail={viewer.draws(file) && !file.locked} />
      </button>
    );
  }
  return (
    <a href={file.url} target="_blank" rel="noreferrer" className={tapClass}>
      <FileTile file={file} hasThumbnail={file.kind === 'image'} />
    </a>
  );
}
