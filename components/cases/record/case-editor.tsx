import { Form } from '@/components/forms/form';
import { useDiscardGuard } from '@/components/forms/use-discard-guard';
import { useFeature } from '@/components/shell/portal-context';
import { useBackButton } from '@/components/ui/back-button-layers';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { MoneyField } from '@/components/ui/money-field';
import { ActionBar, Page } from '@/components/ui/page';
import { isUnconfirmed } from '@/lib/client/api';
import { fieldNames, fields, moneyFields, sections } from '@/lib/domain/application/fields';
import { moneyLabels, sectionTitles } from '@/lib/domain/application/labels';
import { SectionFields } from '../application/section-fields';
import { DocumentsEditor } from '../documents/documents-editor';
import { ViewerProvider } from '../documents/viewer/viewer-provider';
import { TakesBackWarning } from '../fees/takes-back-warning';
import type { CaseProps } from '../use-case';
import { CaseHeader } from './case-header';
import { SavingOverlay } from './saving-overlay';
import { UnsavedCard } from './unsaved-card';
import { useCaseEdit } from './use-case-edit';

const IDENTITY_FIELDS = fieldNames.filter((name) => fields[name].identity);

/** Offers what the viewer's rights allow, which may be no more than adding documents. */
export function CaseEditor({ onExit, ...props }: CaseProps & { onExit: () => void }) {
  const { base, uploads, form, overpayment, today, unsaved } = useCaseEdit(props, onExit);
  const { leave, question, stays } = useDiscardGuard(
    { unsaved, unconfirmed: isUnconfirmed(form.failure), busy: form.busy },
    onExit,
  );
  useBackButton(true, leave, stays);
  const withExtras = useFeature('income_fields');
  const { rights } = base;
  const locked = rights.edit_identity ? [] : IDENTITY_FIELDS;

  return (
    <Page>
      <CaseHeader record={base} />

      {rights.edit && locked.length > 0 && (
        <Banner tone="blue">The IC and the bank details can now be changed only by HQ or the assignee.</Banner>
      )}
      <Form form={form} subject="This case" id="case-editor" className="flex flex-col gap-3">
        <UnsavedCard record={base} entries={form.entries} edit={{ names: form.touched, files: uploads.files }} />
        {rights.edit &&
          sections.map((section) => (
            <Card key={section} title={sectionTitles[section]}>
              <SectionFields field={form.field} {...{ section, today, locked, withExtras }} />
            </Card>
          ))}
        <ViewerProvider files={uploads.files} reload={props.reload}>
          <DocumentsEditor
            uploads={uploads}
            errors={form.errors}
            canRemove={(file) =>
              !file.sealed && (rights.remove_documents || !base.files.some(({ url }) => url === file.url))
            }
          />
        </ViewerProvider>
        {rights.edit_money && (
          <Card title="Loan and Fee">
            <div className="flex flex-col gap-4">
              {moneyFields.map((name) => (
                <MoneyField key={name} {...form.field(name)} label={moneyLabels[name]} />
              ))}
              <TakesBackWarning record={base} total={form.entries.fee_collected || '0'} />
              {overpayment.question(form.failure, form.entries.fee_collected)}
            </div>
          </Card>
        )}
      </Form>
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
