import { DinoFigure } from "./dinos";
import { Box, Egg, Nest, Volcano } from "./scenery";

/** The home page's picture: the four dinos under a smoking volcano. */
export function Picture() {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true">
      <rect width="400" height="300" fill="#57bfc9" />
      <g fill="#7ad0d6">
        <circle r="130" />
        <circle cx="368" cy="36" r="14" />
      </g>
      <g fill="#f3fbf7">
        <circle cx="214" cy="40" r="15" />
        <circle cx="240" cy="26" r="20" />
        <circle cx="270" cy="24" r="14" />
      </g>
      <g transform="translate(204 128) scale(1.75)">
        <Volcano />
      </g>
      <path d="M0 190Q100 160 200 184T400 176V300H0z" fill="#b9d872" />
      <path d="M0 252Q120 226 220 250T400 240V300H0z" fill="#a5ca60" />
      <g transform="translate(72 140) scale(1.05)">
        <DinoFigure seat={2} />
      </g>
      <g transform="translate(332 144) scale(-1 1)">
        <DinoFigure seat={1} />
      </g>
      <g transform="translate(106 226) scale(1.2)">
        <DinoFigure seat={0} />
      </g>
      <g transform="translate(300 230) scale(-1.15 1.15)">
        <DinoFigure seat={3} mood="happy" />
      </g>
      <g transform="translate(202 250) scale(0.7)">
        <Egg seat={0} />
        <Nest />
      </g>
      <g transform="translate(26 262) rotate(-8) scale(0.5)">
        <Box />
      </g>
    </svg>
  );
}
