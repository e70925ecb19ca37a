import { toast } from '@/components/ui/toast';
import { fieldErrorsOf, isKeyUsed, messageOf } from '@/lib/client/api';
import { timings } from '@/lib/client/timings';
import { isApiError } from '@/lib/contract/errors';

/** When it resolves to a string, that is the toast of its success. */
export type Work = () => Promise<unknown>;

export interface SaveOptions<Latest> {
  /** Reads the record again. Whether the work succeeds or not, the screen then shows it as it is. */
  reload?: () => Promise<Latest>;
  onDone?: (latest: Latest | undefined) => void;
  /** By default `toastFailure`. */
  onFailure?: (error: unknown) => void;
  /** After a 409, once the record has been read again. */
  onConflict?: (latest: Latest, error: unknown) => void;
  /** The screen works on a copy of the record, which no failure but a conflict renews. */
  holdsCopy?: boolean;
}

/** A conflict has a line for each thing that changed. */
export const linesOf = (error: unknown) => messageOf(error).split('\n');

/** The screen is behind the record, if only because it missed the answer to its own earlier try. */
export const isConflict = (error: unknown) => isApiError(error, 'conflict') || isKeyUsed(error);

export const toastFailure = (error: unknown) => toast.danger(linesOf(error)[0] ?? '');

/** For a short form, where a toast would only cover the message at the field. */
export function toastUnlessAtField(error: unknown): void {
  if (Object.keys(fieldErrorsOf(error)).length === 0 || isKeyUsed(error)) toastFailure(error);
}

/** For a control that shows its `failure` in place. */
export function noToast(): void {}

/** What is saved is saved, however long it takes to read it again. The screen catches up when the read ends. */
function unlessSlow<Latest>(reading: Promise<Latest>): Promise<Latest | undefined> {
  return Promise.race([reading, new Promise<undefined>((resolve) => setTimeout(resolve, timings.rereadWait))]);
}

/** The path of every write. */
export async function save<Latest>(work: Work, options: SaveOptions<Latest>): Promise<void> {
  const { reload, onDone, onFailure = toastFailure, onConflict, holdsCopy } = options;
  let doneText: unknown;
  try {
    doneText = await work();
  } catch (error) {
    onFailure(error);
    if (!reload) return;
    // Only a conflict waits for it: without a connection, the read's retries would hold up the next try.
    if (isConflict(error)) await reload().then((latest) => onConflict?.(latest, error));
    else if (!holdsCopy) void reload();
    return;
  }
  const latest = reload && (await unlessSlow(reload()));
  if (typeof doneText === 'string') toast.success(doneText);
  onDone?.(latest);
}

/** A full load, so that nothing of this page stays in memory. It never resolves: the control stays busy. */
export function leaveFor(path: string): Promise<never> {
  location.replace(path);
  return new Promise(() => {});
}
