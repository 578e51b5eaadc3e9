import type { Phone } from './phone';

/** Opens a page that is nothing but a canvas to scribble on, and wastes `stallMs` at each move. */
export const toBareCanvas =
  (stallMs: number) =>
  async ({ page }: Phone) => {
    const html = `<meta name="viewport" content="width=device-width">
      <div data-board data-count="0"><canvas data-cell data-next width="80" height="80" style="touch-action: none"></canvas></div>
      <script>
        const ink = document.querySelector('canvas').getContext('2d');
        onpointermove = ({ offsetX, offsetY }) => {
          for (const end = performance.now() + ${stallMs}; performance.now() < end; );
          ink.lineTo(offsetX, offsetY);
          ink.stroke();
        };
      </script>`;
    await page.goto(`data:text/html,${encodeURIComponent(html)}`);
  };
