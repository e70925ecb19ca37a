export function createFindings(print: (line: string) => void) {
  const line = (mark: string, subject: string, detail?: string) =>
    print(`${mark.padEnd(5)} ${subject}${detail ? `: ${detail}` : ''}`);
  const findings = {
    failures: 0,
    ok: (subject: string, detail?: string) => line('ok', subject, detail),
    /** The portal works, with less. */
    note: (subject: string, detail: string) => line('note', subject, detail),
    fail(subject: string, detail: string) {
      findings.failures++;
      line('FAIL', subject, detail);
    },
  };
  return findings;
}

export type Findings = ReturnType<typeof createFindings>;
