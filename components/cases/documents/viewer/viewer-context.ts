import { createContext } from 'react';
import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';

export interface Viewer {
  /** Whether the backend makes pictures of such a file. */
  draws: (file: StoredFile) => boolean;
  open: (file: StoredFile) => void;
}

/** Apart from its provider, so that the applicant's form, which shares the tiles, loads none of the viewer. */
export const ViewerContext = createContext<Viewer | undefined>(undefined);
