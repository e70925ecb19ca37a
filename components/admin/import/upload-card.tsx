import { useRouter } from 'next/navigation';
import { type ChangeEvent, useEffect, useRef, useState } from 'react';
import { noToast } from '@/components/forms/save';
import { useAction } from '@/components/forms/use-action';
import { useLeaveWarning } from '@/components/forms/use-leave-warning';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { isApiError } from '@/lib/contract/errors';
import { Progress } from './progress';
import { senderOf } from './send-file';
import { importPath } from './steps';

export function UploadCard() {
  const router = useRouter();
  const picker = useRef<HTMLInputElement>(null);
  const sender = useRef<() => Promise<number>>(undefined);
  const [percent, setPercent] = useState(0);
  const [arrivedId, setArrivedId] = useState<number>();
  const { busy, failure, run } = useAction({ onFailure: noToast });
  useLeaveWarning(busy);
  // As an effect, so that whoever has gone to another screen meanwhile is not pulled back.
  useEffect(() => {
    if (arrivedId) router.push(importPath(arrivedId));
  }, [arrivedId, router]);

  const send = () => run(async () => setArrivedId(await sender.current?.()));
  function onChosen({ target }: ChangeEvent<HTMLInputElement>) {
    const [file] = target.files ?? [];
    target.value = '';
    if (!file) return;
    setPercent(0);
    sender.current = senderOf(file, setPercent);
    void send();
  }
  const isSending = busy || arrivedId !== undefined;
  const mayGoOn = isApiError(failure) && failure.status >= 500;

  return (
    <Card title="Choose your spreadsheet">
      <div className="flex flex-col gap-3">
        <p className="text-muted text-sm">
          An Excel (xlsx) or CSV file of up to 50 MB, with a row for each case. A name and an IC are enough. You see a
          preview before anything is added, and nobody is notified.
        </p>
        {failure && <Banner tone="red">{failure.message}</Banner>}
        {isSending && <Progress label="Sending the file" percent={percent} />}
        {mayGoOn && <Button onClick={send}>Try again</Button>}
        <input ref={picker} hidden type="file" onChange={onChosen} />
        <Button variant={mayGoOn ? 'secondary' : 'primary'} busy={isSending} onClick={() => picker.current?.click()}>
          Choose a file
        </Button>
      </div>
    </Card>
  );
}
