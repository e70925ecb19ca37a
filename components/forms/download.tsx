import { Share2 } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { classNames } from '@/components/ui/class-names';
import { toast } from '@/components/ui/toast';
import { api, messageOf } from '@/lib/client/api';
import { fetchNamedFile } from '@/lib/client/fetch-file';
import { isPageHeld } from '@/lib/client/page-hold';
import { isApiError } from '@/lib/contract/errors';
import { useAction } from './use-action';
import { useDelivery, type Way } from './use-delivery';

interface DownloadProps
  extends Pick<ComponentProps<typeof Button>, 'variant' | 'className' | 'aria-label' | 'children'> {
  /** The file's address, or what makes it. Nothing is saved when that gives nothing. */
  source: string | (() => Promise<File | undefined>);
  name: string;
  /** What is shared, for the name of that button. */
  subject: string;
  /** The whole name of that button, in another language than English. */
  shareLabel?: string;
  /** For a client, who has no login that could have ended. */
  isPublic?: boolean;
  icon?: ReactNode;
  onFailure?: (error: unknown) => void;
}

const toastFailure = (error: unknown) => toast.danger(`The download failed. ${messageOf(error)}`);

/** To somebody whose login has ended, a document is simply not found. */
async function askIfLoggedIn(error: unknown): Promise<never> {
  if (isApiError(error, 'not_found')) await api('GET /me');
  throw error;
}

/** The file is fetched whole before it is saved, because the failure of a link is heard by the browser alone. */
export function Download({
  source,
  name,
  subject,
  shareLabel = `Share ${subject}`,
  isPublic,
  icon,
  onFailure = toastFailure,
  className,
  children,
  ...button
}: DownloadProps) {
  const { deliver, offersShare, prompt } = useDelivery(name);
  const { busy, run } = useAction({
    // An ended login is on its way to the login page, which says so.
    onFailure: (error) => (isApiError(error, 'unauthenticated') && !isPageHeld()) || onFailure(error),
  });
  const [chosen, setChosen] = useState<Way>();

  const start = (way: Way) =>
    run(async () => {
      setChosen(way);
      const isAddress = typeof source === 'string';
      const file = await (isAddress ? fetchNamedFile(source, name) : source()).catch(
        isPublic ? undefined : askIfLoggedIn,
      );
      if (file) await deliver(file, way, isAddress ? source : undefined);
    });
  const isDownloading = busy && chosen === 'download';
  const isSharing = busy && chosen === 'share';

  return (
    <span className={classNames('flex', className)}>
      <Button {...button} busy={isDownloading} onClick={() => start('download')} className="grow">
        {!isDownloading && icon}
        {children}
      </Button>
      {offersShare && (
        <Button variant="icon" aria-label={shareLabel} busy={isSharing} onClick={() => start('share')}>
          {!isSharing && <Share2 size={20} />}
        </Button>
      )}
      {prompt}
    </span>
  );
}
