import { Profile } from '@/components/admin/settings/profile';

export const metadata = { title: 'Profile' };

export default function ProfilePage() {
  return <Profile />;
}
