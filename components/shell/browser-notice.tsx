import { formatPhone, phoneLink } from '@/lib/domain/phone';

export const browserNoticeWords = {
  title: 'This page does not work in this browser',
  advice:
    'The browser is too old, or its JavaScript is turned off. Please update it, or open this link on another phone.',
  call: 'Need help? Call',
};

interface BrowserNoticeProps {
  words?: typeof browserNoticeWords;
  locale?: string;
  phone?: string | null;
}

/** Every page holds it unseen. globals.css shows it, since a browser that needs it may run no script at all. */
export function BrowserNotice({ words = browserNoticeWords, locale, phone }: BrowserNoticeProps) {
  return (
    <aside lang={locale} className="browser-notice">
      <p>
        <b>{words.title}</b>
      </p>
      <p>{words.advice}</p>
      {phone && (
        <p>
          {words.call}{' '}
          <a href={phoneLink(phone)} translate="no">
            {formatPhone(phone)}
          </a>
        </p>
      )}
    </aside>
  );
}
