/** A message with one `{placeholder}`, whose value is a name or a number and so is not to be translated. */
export function Sentence({ template, value }: { template: string; value: string | number }) {
  const [before, after] = template.split(/\{\w+\}/);
  return (
    <>
      {before}
      <span translate="no">{value}</span>
      {after}
    </>
  );
}
