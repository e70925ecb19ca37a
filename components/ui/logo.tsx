/** Decorative, since the name always stands beside it. On white in either theme, for which logos are drawn. */
export function Logo({ url }: { url: string }) {
  return <img src={url} alt="" className="mb-1 h-14 w-fit max-w-[168px] rounded-lg bg-white object-contain p-1" />;
}
