import { ConflictNotice } from '@/components/forms/conflict-notice';
import { useDiscardGuard } from '@/components/forms/use-discard-guard';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { MoneyField } from '@/components/ui/money-field';
import { ActionBar, Page } from '@/components/ui/page';
import { fieldNames, fields, moneyFields, sections } from '@/lib/domain/application/fields';
import { moneyLabels, sectionTitles } from '@/lib/domain/application/labels';
import { SectionFields } from '../application/section-fields';
import { DocumentsEditor } from '../documents/documents-editor';
import type { CaseProps } from '../use-case';
import { CaseHeader } from './case-header';
import { SavingOverlay } from './saving-overlay';
import { useCaseEdit } from './use-case-edit';

const IDENTITY_FIELDS = fieldNames.filter((name) => fields[name].identity);

/** Offers what the viewer's rights allow, which may be no more than adding documents. */
export function CaseEditor({ onExit, ...props }: CaseProps & { onExit: () => void }) {
  const { base, draft, uploads, form, today, changedMeanwhile, unsaved, change } = useCaseEdit(props, onExit);
  const { leave, question } = useDiscardGuard(unsaved, onExit);
  const { rights } = base;
  const locked = rights.edit_identity ? [] : IDENTITY_FIELDS;

  return (
    <Page>
      <CaseHeader record={base} />
      {changedMeanwhile && <ConflictNotice changes={changedMeanwhile} />}
      {rights.edit && locked.length > 0 && (
        <Banner tone="blue">The IC and the bank details can now be changed only by HQ or the assignee.</Banner>
      )}
      <form {...form.props} id="case-editor" className="flex flex-col gap-3">
        {rights.edit &&
          sections.map((section) => (
            <Card key={section} title={sectionTitles[section]}>
              <SectionFields
                section={section}
                entries={draft}
                errors={form.errors}
                onChange={change}
                today={today}
                locked={locked}
              />
            </Card>
          ))}
        <DocumentsEditor
          uploads={uploads}
          errors={form.errors}
          canRemove={(file) => rights.remove_documents || !base.files.some(({ url }) => url === file.url)}
        />
        {rights.edit_money && (
          <Card title="Loan and Fee">
            <div className="flex flex-col gap-4">
              {moneyFields.map((name) => (
                <MoneyField
                  key={name}
                  name={name}
                  label={moneyLabels[name]}
                  value={draft[name]}
                  error={form.errors[name]}
                  onChange={(entry) => change(name, entry)}
                />
              ))}
            </div>
          </Card>
        )}
      </form>
      <ActionBar>
        <Button variant="secondary" onClick={leave} className="flex-1">
          Cancel
        </Button>
        <Button type="submit" form="case-editor" busy={form.busy} className="flex-2">
          {rights.edit ? 'Done' : 'Save documents'}
        </Button>
      </ActionBar>
      {question}
      {form.busy && <SavingOverlay />}
    </Page>
  );
}
