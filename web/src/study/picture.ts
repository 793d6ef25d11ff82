// Turns a board that is on the page into a PNG.

const BOARD_PIXELS = 960;
const BORDER_PIXELS = 40;
const CAPTION_PIXELS = 70;
const PAPER = "#fdf3df";
const INK = "#30211a";

/** What the boards' stylesheets set. An SVG that is drawn as an image gets none of them. */
const PAINT = [
  "fill",
  "fill-rule",
  "opacity",
  "stroke",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-width",
];

/** All but the text, whose font an image cannot load. */
async function shapesOf(svg: SVGSVGElement, width: number, height: number) {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = svg.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((shape, index) => {
    const style = getComputedStyle(originals[index] as Element);
    for (const name of PAINT) shape.setAttribute(name, style.getPropertyValue(name));
    shape.removeAttribute("style");
    if (shape instanceof SVGTextElement) shape.remove();
  });
  copy.setAttribute("width", `${width}`);
  copy.setAttribute("height", `${height}`);
  const image = new Image();
  // The content security policy admits data: images, and no blob: ones.
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** The labels of a board are centred on their `x`, and have no transform. */
function drawLabels(pen: CanvasRenderingContext2D, svg: SVGSVGElement): void {
  for (const label of svg.querySelectorAll("text")) {
    const { fill, fontWeight, fontSize, fontFamily } = getComputedStyle(label);
    const coordinate = (name: string) => Number(label.getAttribute(name));
    pen.fillStyle = fill;
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    pen.fillText(label.textContent ?? "", coordinate("x"), coordinate("y"));
  }
}

/** The board as it looks now, over `caption`, as a data: address. */
export async function pictureOf(svg: SVGSVGElement, caption: string): Promise<string> {
  const box = svg.viewBox.baseVal;
  const scale = BOARD_PIXELS / box.width;
  const height = Math.round(box.height * scale);
  const [shapes] = await Promise.all([shapesOf(svg, BOARD_PIXELS, height), document.fonts.ready]);

  const canvas = document.createElement("canvas");
  canvas.width = BOARD_PIXELS + 2 * BORDER_PIXELS;
  canvas.height = height + 2 * BORDER_PIXELS + CAPTION_PIXELS;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(shapes, BORDER_PIXELS, BORDER_PIXELS);

  pen.textAlign = "center";
  pen.fillStyle = INK;
  pen.font = `600 44px ${getComputedStyle(svg).getPropertyValue("--font-display")}`;
  pen.fillText(caption, canvas.width / 2, canvas.height - BORDER_PIXELS);

  pen.translate(BORDER_PIXELS - box.x * scale, BORDER_PIXELS - box.y * scale);
  pen.scale(scale, scale);
  drawLabels(pen, svg);
  return canvas.toDataURL("image/png");
}
