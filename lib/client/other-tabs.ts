import { paths } from '@/lib/domain/routes';
import { isPageHeld, releasePage } from './page-hold';

// One for the tab, since a channel hears every other but itself.
let channel: BroadcastChannel | undefined;

/** Says who is logged in now, which is nobody after Sign Out. */
export function tellOtherTabs(userId: number | null): BroadcastChannel {
  channel ??= new BroadcastChannel('login');
  channel.postMessage(userId);
  return channel;
}

/** Tabs share one login. A tab must not go on showing one user's customers to the next, or save in their name. */
export function followOtherTabs(ownUserId: number): () => void {
  function follow({ data: userId }: MessageEvent<number | null>) {
    // What is being typed outlasts a Sign Out, since its owner can log in again on the spot.
    if (userId === ownUserId || (userId === null && isPageHeld())) return;
    releasePage();
    document.body.hidden = true;
    location.replace(paths.login);
  }
  const others = tellOtherTabs(ownUserId);
  others.addEventListener('message', follow);
  return () => others.removeEventListener('message', follow);
}
