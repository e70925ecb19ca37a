'use client';

import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { lazySheet } from '@/components/ui/lazy-sheet';

const ShareLinkSheet = lazySheet(() => import('./share-link-sheet').then((module) => module.ShareLinkSheet));

export function ShareLinkButton({ label }: { label: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Plus size={20} />
        {label}
      </Button>
      {open && <ShareLinkSheet title={label} onClose={() => setOpen(false)} />}
    </>
  );
}
