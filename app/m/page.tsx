export { MatchPage as default } from '@/components/online/match-page';
