export { ProfilePage as default } from '@/components/profile/profile-page';
