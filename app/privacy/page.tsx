export { PrivacyPage as default } from '@/components/account/privacy-page';
