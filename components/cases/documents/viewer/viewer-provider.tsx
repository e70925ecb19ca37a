import { type ReactNode, useState } from 'react';
import { useFeature } from '@/components/shell/portal-context';
import { lazySheet } from '@/components/ui/lazy-sheet';
import type { CaseFile } from '@/lib/client/upload-queue';
import { inTypeOrder } from '../documents-summary';
import type { PageTurner } from './use-page-turner';
import { type Viewer, ViewerContext } from './viewer-context';

const ViewerSheet = lazySheet(() => import('./viewer-sheet').then((module) => module.ViewerSheet));

interface ViewerProviderProps {
  files: CaseFile[];
  /** Without it, pages are shown as they were turned, and stay so. */
  turner?: PageTurner;
  /** Reads the case again, which shows why a document no longer opens. */
  reload: () => unknown;
  children: ReactNode;
}

/** Makes the tiles inside it open the viewer. */
export function ViewerProvider({ files, turner, reload, children }: ViewerProviderProps) {
  const hasPages = useFeature('document_pages');
  const [opened, setOpened] = useState<CaseFile>();
  const viewer: Viewer = {
    draws: ({ kind }) => kind === 'image' || (kind === 'pdf' && hasPages),
    open: (file) => setOpened(files.find(({ url }) => url === file.url)),
  };
  return (
    <>
      <ViewerContext value={viewer}>{children}</ViewerContext>
      {opened && (
        <ViewerSheet
          files={inTypeOrder(files)}
          first={opened}
          reload={reload}
          draws={viewer.draws}
          turner={hasPages ? turner : undefined}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
