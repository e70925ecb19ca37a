import { Copy } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { copyText } from '@/components/ui/copy-text';

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  return (
    <>
      <h2 className="font-bold text-lg">Save your recovery codes</h2>
      <p className="text-muted text-sm">
        If you lose your phone, each of these logs you in once. Keep them somewhere else. They are not shown again.
      </p>
      <ul aria-label="Recovery codes" className={`${cardClass} space-y-1.5 px-2 py-4 text-center text-sm`}>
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
      <Button onClick={onDone}>I have saved them</Button>
    </>
  );
}
