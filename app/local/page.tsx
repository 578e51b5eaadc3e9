export { LocalPage as default } from '@/components/local/local-page';
