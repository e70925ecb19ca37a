import type { FirstStep } from '@/lib/contract/endpoints/admin/first-steps';
import { paths } from '@/lib/domain/routes';

interface Step {
  title: string;
  why: string;
  /** Where the master does it. */
  page?: { label: string; href: string };
  /** For what only the server's admin can do: the words to send them. */
  request?: string;
}

export const steps: Record<FirstStep['step'], Step> = {
  business: {
    title: 'Complete your business details',
    why: 'Your registration number and address go on agreements and invoices. You can add your logo there too.',
    page: { label: 'Add details', href: paths.business },
  },
  team: {
    title: 'Invite your team',
    why: 'Each gets a link, by mail or WhatsApp, and chooses their own password. You can paste a whole list.',
    page: { label: 'Invite staff', href: paths.invitations },
  },
  lenders: {
    title: "Enter a lender's terms",
    why: 'The banks are listed by name. With a rate and a ceiling, the portal can tell who will lend to a client.',
    page: { label: 'Open lenders', href: paths.lenders },
  },
  agreement: {
    title: 'Publish your agreement',
    why: 'Check the wording that is offered, and clients can sign it on their phones.',
    page: { label: 'Open agreement', href: paths.agreement },
  },
  mail: {
    title: 'Turn on mail',
    why: 'Until then no invitation, password reset or news for clients is mailed. Ask whoever runs the server:',
    request: 'Please set SMTP_URL and MAIL_FROM for our loan portal, and restart it.',
  },
  backups: {
    title: 'Turn on backups',
    why: 'Without them, a broken disk loses every case. The first backup ticks this. Ask whoever runs the server:',
    request: 'Please set BACKUP_DIR for our loan portal to a folder on another disk, and restart it.',
  },
  link: {
    title: 'Share your first link',
    why: 'Send it to a client, or open it yourself to see the form. The first application that is begun ticks this.',
  },
};
