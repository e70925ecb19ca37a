import { Copy } from 'lucide-react';
import { use, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { ReportUnfinished } from '@/components/forms/form';
import { useDiscardGuard } from '@/components/forms/use-discard-guard';
import { useBackButton, whenHistorySettles } from '@/components/ui/back-button-layers';
import { Button } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { copyText } from '@/components/ui/copy-text';

const UNSAVED = {
  unsaved: true,
  wording: {
    title: 'Have you saved the codes?',
    loss: 'They are not shown again. Without them, a lost phone locks you out.',
    stay: 'Show the codes',
    leave: 'Leave anyway',
  },
};

/** Back and a reload ask first. In a sheet, the sheet does the asking. */
export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  const reportToSheet = use(ReportUnfinished);
  useEffect(() => reportToSheet?.(UNSAVED), [reportToSheet]);

  const [isDone, setIsDone] = useState(false);
  const asks = !reportToSheet && !isDone;
  const { leave, question } = useDiscardGuard(asks ? UNSAVED : {}, finish);
  useBackButton(asks, leave, true);

  function finish() {
    // First, or the browser would ask before it loads the next page.
    flushSync(() => setIsDone(true));
    whenHistorySettles(onDone);
  }

  return (
    <>
      <h2 className="font-bold text-lg">Save your recovery codes</h2>
      <p className="text-muted text-sm">
        If you lose your phone, each of these logs you in once. Keep them somewhere else. They are not shown again.
      </p>
      <ul
        translate="no"
        aria-label="Recovery codes"
        className={`${cardClass} space-y-1.5 px-2 py-4 text-center text-sm`}
      >
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <Button variant="secondary" onClick={() => copyText(codes.join('\n'), 'recovery codes')}>
        <Copy size={20} />
        Copy
      </Button>
      <Button onClick={finish}>I have saved them</Button>
      {asks && question}
    </>
  );
}
