import { creature, type Card } from '@/lib/games/mythic-cards/cards';
import { LOOKS, rays } from './elements';
import { DRAWINGS } from './forms';
import { disc } from './pen';

const HALO = `<g fill="none" stroke="#ffe08a"><path d="${disc(60, 56, 44)}" stroke-width="1.6"/><path d="${disc(60, 56, 48)}" stroke-width="4" stroke-linecap="butt" stroke-dasharray=".9 3.29"/></g>`;

/** A card's picture, as an SVG document. */
export function portrait(card: Card): string {
  const { element, form, origin } = creature(card);
  const { inks, sky, behind, ahead } = LOOKS[element];
  const classes = Object.entries(inks).map(
    ([ink, colour]) => `.${element} .${ink}{fill:${colour}}.${element} .${ink}-stroke{fill:none;stroke:${colour}}`,
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 130" class="${element}"><style>${classes.join('')}</style>`,
    `<radialGradient id="${element}" cy=".45" r=".72"><stop stop-color="${sky[1]}"/><stop offset="1" stop-color="${sky[0]}"/></radialGradient>`,
    `<rect width="120" height="130" fill="url(#${element})"/>`,
    `<g stroke="${inks.line}" stroke-width=".9" stroke-linejoin="round" stroke-linecap="round">`,
    behind(),
    origin ? rays(24, 5) + HALO : '',
    DRAWINGS[form](),
    ahead(),
    '</g></svg>',
  ].join('');
}

const backgrounds = new Map<Card, { background: string }>();

/** As a background, a picture adds no node to the page, and is painted once however its card moves. */
export function portraitStyle(card: Card) {
  const style = backgrounds.get(card) ?? {
    background: `url("data:image/svg+xml,${encodeURIComponent(portrait(card))}") center / cover`,
  };
  backgrounds.set(card, style);
  return style;
}
