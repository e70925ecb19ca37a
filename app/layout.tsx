import { BrowserNotice } from '@/components/shell/browser-notice';
import './globals.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { KeepForLater } from '@/components/shell/keep-for-later';
import { Toaster } from '@/components/ui/toast';

// Every page carries its own nonce, so none can be rendered ahead of time.
export const dynamic = 'force-dynamic';

export const metadata: Metadata = {
  title: { default: 'Loan Portal', template: '%s · Loan Portal' },
  icons: { icon: '/icons/icon.svg', apple: '/icons/apple-touch.png' },
  // Or Safari would turn IC and account numbers into phone links.
  formatDetection: { telephone: false },
};

export const viewport: Viewport = {
  viewportFit: 'cover',
  // The keyboard shrinks the page, so a bottom sheet stays above it. Safari needs `stayAboveKeyboard`.
  interactiveWidget: 'resizes-content',
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#f4f6f5' },
    { media: '(prefers-color-scheme: dark)', color: '#0d1413' },
  ],
};

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <div className="page-column mx-auto flex min-h-screen max-w-column flex-col border-line pt-safe-top supports-[height:1dvh]:min-h-dvh sm:border-x">
          {children}
          <BrowserNotice />
        </div>
        <noscript>
          <style>{'.browser-notice{display:block}'}</style>
        </noscript>
        <Toaster />
        <KeepForLater />
      </body>
    </html>
  );
}
