import type { Reports } from '@/lib/contract/endpoints/desk/reports';
import { sourceLabels } from '@/lib/domain/applicant/prospects';
import { formatMonth } from '@/lib/domain/calendar';
import { formatCount } from '@/lib/domain/count';
import { formatRinggit, groupThousands } from '@/lib/domain/money';
import { milestones } from '@/lib/domain/statuses';
import { BarChart, ColumnChart } from './charts';
import { ReportCard } from './report-card';

const CHARTED_MONTHS = 12;
const CHARTED_AGENTS = 10;

const counted = (count: number, thing: string) => `${formatCount(count)} ${thing}${count === 1 ? '' : 's'}`;
const percent = (value: number | null) => (value === null ? '–' : `${value}%`);

export function MonthReports({ months }: Pick<Reports, 'months'>) {
  const charted = months.slice(-CHARTED_MONTHS);
  const newestFirst = [...months].reverse();
  return (
    <>
      <ReportCard
        title="Cases by month"
        note="By the day of submission."
        head={['Month', 'Cases']}
        rows={newestFirst.map(({ month, cases }) => [formatMonth(month), formatCount(cases)])}
      >
        <ColumnChart
          columns={charted.map(({ month, cases }) => ({
            label: formatMonth(month),
            value: cases,
            text: counted(cases, 'case'),
          }))}
        />
      </ReportCard>
      <ReportCard
        title="Fees by month"
        note="By the day they were collected, whenever the case came in."
        head={['Month', 'Fees (RM)']}
        rows={newestFirst.map(({ month, fees }) => [formatMonth(month), groupThousands(fees)])}
      >
        <ColumnChart
          columns={charted.map(({ month, fees }) => ({
            label: formatMonth(month),
            value: Number(fees),
            text: formatRinggit(fees),
          }))}
        />
      </ReportCard>
    </>
  );
}

export function FunnelReport({ funnel }: Pick<Reports, 'funnel'>) {
  const applied = funnel[0]?.cases ?? 0;
  const stages = funnel.map(({ stage, cases, days }) => ({
    label: milestones.find(({ id }) => id === stage)?.label ?? stage,
    share: percent(applied ? Math.round((100 * cases) / applied) : null),
    cases,
    days,
  }));
  return (
    <ReportCard
      title="Funnel"
      note="The cases that came this far, and their mean days before the next stage."
      head={['Stage', 'Cases', 'Share', 'Days']}
      rows={stages.map(({ label, cases, share, days }) => [label, formatCount(cases), share, days?.toFixed(1) ?? '–'])}
    >
      <BarChart
        bars={stages.map(({ label, cases, share, days }) => ({
          label,
          value: cases,
          text: formatCount(cases),
          detail: days === null ? share : `${share} · ${counted(days, 'day')}`,
        }))}
      />
    </ReportCard>
  );
}

export function BanksReport({ banks }: Pick<Reports, 'banks'>) {
  return (
    <ReportCard
      title="Approval rate by bank"
      ofNames
      note={banks.length > 0 ? 'Of the submissions that the bank has decided.' : 'No case has gone to a bank.'}
      head={['Bank', 'Rate', 'Approved', 'Rejected', 'Sent']}
      rows={banks.map(({ bank, submissions, approved, rejected, approval_percent }) => [
        bank,
        percent(approval_percent),
        ...[approved, rejected, submissions].map(formatCount),
      ])}
    >
      <BarChart
        ofNames
        full={100}
        bars={banks.map(({ bank, approved, rejected, approval_percent }) => ({
          label: bank,
          value: approval_percent ?? 0,
          text: percent(approval_percent),
          detail: `${formatCount(approved)} of ${formatCount(approved + rejected)}`,
        }))}
      />
    </ReportCard>
  );
}

export function SourcesReport({ sources = [] }: Pick<Reports, 'sources'>) {
  const named = sources.map((row) => ({ ...row, label: row.source ? sourceLabels[row.source] : 'Not known' }));
  return (
    <ReportCard
      title="Conversion by source"
      note="The prospects who applied, of those saved in these days."
      head={['Source', 'Rate', 'Saved', 'Applied', 'Approved', 'Lost']}
      rows={named.map(({ label, conversion_percent, prospects, applied, approved, lost }) => [
        label,
        percent(conversion_percent),
        ...[prospects, applied, approved, lost].map(formatCount),
      ])}
    >
      <BarChart
        full={100}
        bars={named.map(({ label, conversion_percent, prospects, applied }) => ({
          label,
          value: conversion_percent,
          text: percent(conversion_percent),
          detail: `${formatCount(applied)} of ${formatCount(prospects)}`,
        }))}
      />
    </ReportCard>
  );
}

export function AgentsReport({ agents }: Pick<Reports, 'agents'>) {
  const ranked = agents.map((agent, index) => ({ ...agent, label: `${index + 1}. ${agent.name}` }));
  return (
    <ReportCard
      title="Agents"
      ofNames
      note="Ranked by the fees of the cases that they lead."
      head={['Agent', 'Fees (RM)', 'Cases', 'Approved', 'Loans (RM)']}
      rows={ranked.map(({ label, cases, approved, approved_amount, fees }) => [
        label,
        groupThousands(fees),
        ...[cases, approved].map(formatCount),
        groupThousands(approved_amount),
      ])}
    >
      <BarChart
        ofNames
        bars={ranked.slice(0, CHARTED_AGENTS).map(({ label, cases, fees }) => ({
          label,
          value: Number(fees),
          text: formatRinggit(fees),
          detail: counted(cases, 'case'),
        }))}
      />
    </ReportCard>
  );
}
