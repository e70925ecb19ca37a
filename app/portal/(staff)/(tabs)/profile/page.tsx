import { Profile } from '@/components/account/profile';

export const metadata = { title: 'Profile' };

export default function ProfilePage() {
  return <Profile />;
}
