export { ScoreboardPage as default } from '@/components/scoreboard/scoreboard-page';
