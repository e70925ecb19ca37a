export function Spinner() {
  return (
    <span
      aria-hidden
      className="inline-block size-5 flex-none animate-spin rounded-full border-2 border-current border-r-transparent"
    />
  );
}
