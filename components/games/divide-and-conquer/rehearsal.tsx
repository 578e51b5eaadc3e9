import { memo } from 'react';
import { Reading } from './gauge';
import { Tag } from './held';
import styles from './sheet.module.css';

/** Unseen, it has the fonts and the number format of a held cell made ready, which would hold up the first stroke. */
export const Rehearsal = memo(function Rehearsal({ threshold }: { threshold: number }) {
  return (
    <div aria-hidden className="invisible">
      <Tag seat={0} seconds={10} />
      <Reading percent={100} threshold={threshold} className={styles.gauge} />
    </div>
  );
});
