/** A line may break anywhere in it but in the extension. */
export function FileName({ name }: { name: string }) {
  const extension = /\.\w{1,5}$/.exec(name)?.[0] ?? '';
  return (
    <span translate="no">
      {name.slice(0, name.length - extension.length)}
      <wbr />
      <span className="whitespace-nowrap">{extension}</span>
    </span>
  );
}
