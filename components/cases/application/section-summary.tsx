'use client';

import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { copyText } from '@/components/ui/copy-text';
import {
  type Application,
  type FieldKind,
  type FieldName,
  fields,
  fieldsIn,
  type Section,
} from '@/lib/domain/application/fields';
import { phoneLink } from '@/lib/domain/phone';
import { fillTemplate } from '@/lib/domain/text';
import { useApplicationTexts } from './texts-context';
import { isVerbatim, wordField } from './wording';

const WIDE_KINDS: FieldKind[] = ['text', 'address', 'email', 'ic', 'accountNumber'];
const SHORT_VALUE_LENGTH = 18;

// The negative margin gives the finger its 48 px without spreading the rows.
const tapTarget = '-my-3 inline-flex min-h-touch items-center gap-2 text-left tabular-nums active:opacity-70';

interface SectionSummaryProps {
  section: Section;
  application: Partial<Application>;
  withExtras: boolean;
  action?: ReactNode;
  /** For staff: phones can be called, and numbers copied. */
  interactive?: boolean;
}

export function SectionSummary({ section, application, withExtras, action, interactive }: SectionSummaryProps) {
  const texts = useApplicationTexts();
  return (
    <Card title={texts.sections[section]} action={action}>
      <dl className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,max(7.25rem,40%)),1fr))] gap-3">
        {fieldsIn(section, withExtras).map((name) => {
          const shown = wordField(name, application[name], texts);
          const wide = WIDE_KINDS.includes(fields[name].kind) || shown.length > SHORT_VALUE_LENGTH;
          return (
            <div key={name} className={wide ? 'col-span-full' : undefined}>
              <dt className="text-muted text-sm">{texts.labels[name]}</dt>
              <dd translate={isVerbatim(name, application[name]) ? 'no' : undefined} className="whitespace-pre-line">
                {interactive && shown ? (
                  <Usable {...{ name, shown }} stored={String(application[name])} />
                ) : (
                  shown || '–'
                )}
              </dd>
            </div>
          );
        })}
      </dl>
    </Card>
  );
}

function Usable({ name, stored, shown }: { name: FieldName; stored: string; shown: string }) {
  const texts = useApplicationTexts();
  const { kind } = fields[name];
  if (kind === 'phone' || kind === 'officePhone') {
    return (
      <a href={phoneLink(stored)} className={`${tapTarget} font-medium text-brand`}>
        {shown}
      </a>
    );
  }
  if (kind !== 'ic' && kind !== 'accountNumber') return shown;
  const label = texts.labels[name];
  return (
    <button type="button" onClick={() => copyText(stored, label)} className={tapTarget}>
      {shown}
      <Copy size={16} role="img" aria-label={fillTemplate(texts.copy, { label })} className="text-muted" />
    </button>
  );
}
