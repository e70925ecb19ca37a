import { FileText, Lock } from 'lucide-react';
import { useState } from 'react';
import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';
import { useApplicationTexts } from '../application/texts-context';

export const tileGridClass = 'grid grid-cols-[repeat(auto-fill,minmax(min(100%,5.75rem),1fr))] gap-2';

const tileClass = 'h-full min-h-[6rem] w-full rounded-control border border-line bg-sunken';

/** A photo's thumbnail. Any other file, and a photo that does not load, gets its name. */
export function FileTile({ file }: { file: StoredFile }) {
  const texts = useApplicationTexts();
  const [broken, setBroken] = useState(false);
  const turnedDown = file.turned_down && (
    <span className="relative block rounded-lg bg-red-soft p-1 text-center font-semibold text-red text-xs">
      {texts.upload.turnedDown}
    </span>
  );
  if (file.kind === 'image' && !broken) {
    return (
      <span className={`${tileClass} relative block overflow-hidden`}>
        <img
          src={`${file.url}?size=thumb`}
          alt={file.name}
          loading="lazy"
          onError={() => setBroken(true)}
          className="absolute size-full object-cover"
        />
        {turnedDown}
      </span>
    );
  }
  return (
    <span className={`${tileClass} flex flex-col justify-between gap-2 p-2 text-xs`}>
      {file.locked ? <Lock size={22} className="text-amber" /> : <FileText size={22} className="text-brand" />}
      <span>
        <span className="line-clamp-2 font-medium">{file.name}</span>
        {file.locked && <span className="font-medium text-amber">{texts.upload.locked}</span>}
        {turnedDown}
      </span>
    </span>
  );
}

/** In a tab of its own, so that the form behind it stays as it is. */
export function FileLink({ file }: { file: StoredFile }) {
  return (
    <a href={file.url} target="_blank" rel="noreferrer" className="block h-full rounded-control active:opacity-70">
      <FileTile file={file} />
    </a>
  );
}
