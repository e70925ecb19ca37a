import Bowser from 'bowser';

export function describeDevice(userAgent: string | null) {
  const { browser, os, platform } = Bowser.parse(userAgent || 'unknown');
  const name = [browser.name, os.name].filter(Boolean).join(' on ') || 'Unknown device';
  return { name, is_mobile: platform.type === 'mobile' || platform.type === 'tablet' };
}

const USER_AGENT_CHARACTERS = 400;

export const userAgentOf = ({ headers }: Request) => headers.get('user-agent')?.slice(0, USER_AGENT_CHARACTERS) ?? null;
